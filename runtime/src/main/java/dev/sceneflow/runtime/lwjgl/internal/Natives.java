package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.lwjgl.WindowException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;

/** Sets LWJGL up and loads its libraries, so that a missing one is found before any scene runs. */
public final class Natives {
  private Natives() {}

  /** LWJGL reads its settings once in a JVM. Those that the game has made itself are kept. */
  public static void load(boolean trackLeaks) {
    if (Configuration.MEMORY_BACKEND.get() == null && defaultBackendWarns()) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    if (trackLeaks && Configuration.MEMORY_ALLOCATOR.get() == null) {
      Configuration.MEMORY_ALLOCATOR.set(new TrackingAllocator());
    }
    try {
      Library.initialize();
      GLFW.getLibrary();
    } catch (LinkageError e) {
      throw missing(e);
    }
  }

  static WindowException missing(LinkageError error) {
    Throwable cause = error.getCause() == null ? error : error.getCause();
    return new WindowException(
        WindowException.Reason.NO_NATIVES,
        "LWJGL's native libraries could not be loaded on "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch")
            + " ("
            + cause.getMessage()
            + "). sceneflow-runtime holds them for Linux, Windows and macOS, on x64 and arm64: check that packaging kept its linux, windows and macos folders. On another platform, add LWJGL's natives for it.",
        error);
  }

  /** From JDK 25 on, LWJGL's fallback, sun.misc.Unsafe, makes the JVM print a warning. */
  private static boolean defaultBackendWarns() {
    return Runtime.version().feature() >= 25
        && !Object.class
            .getModule()
            .isExported("jdk.internal.misc", Configuration.class.getModule())
        // A shaded jar that is not marked Multi-Release hides the alternative.
        && Configuration.class.getResource("MemoryBackendFFM.class") != null;
  }
}
