package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.lwjgl.WindowException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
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
    if (Configuration.DISABLE_HASH_CHECKS.get() == null && LwjglVersion.coreMatches()) {
      // The hashes would only say the same, and take a tenth of the launch to do so.
      Configuration.DISABLE_HASH_CHECKS.set(true);
    }
    // From JDK 25 on, this class generates its code as it loads.
    HeadStart calls = HeadStart.on(() -> HeadStart.initialize(JNI.class));
    Library.initialize();
    GLFW.getLibrary();
    calls.await();
  }

  /**
   * Starts on what drawing needs, but for {@code GL} and the classes that initialise it. As LWJGL
   * loads the system's OpenGL on Linux, it deadlocks with any thread that loads a library, as GLFW
   * does for a window. So that is left to the game thread, once this is over.
   */
  static HeadStart loadForDrawing() {
    return HeadStart.on(() -> HeadStart.initialize(GLCapabilities.class, NanoVGGL3.class));
  }

  static WindowException explain(LinkageError error) {
    return LwjglVersion.stranger()
        .map(stranger -> wrongVersion(stranger, error))
        .orElseGet(() -> missing(error));
  }

  private static WindowException wrongVersion(String stranger, LinkageError error) {
    return new WindowException(
        WindowException.Reason.WRONG_LWJGL,
        "SceneFlow's window needs LWJGL "
            + LwjglVersion.BUILT_WITH
            + ", but the game runs with "
            + stranger
            + ". Another dependency may bring it: import org.lwjgl:lwjgl-bom:"
            + LwjglVersion.BUILT_WITH
            + " in the build, or exclude org.lwjgl from that dependency.",
        error);
  }

  private static WindowException missing(LinkageError error) {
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
