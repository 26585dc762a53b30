package dev.sceneflow.runtime.lwjgl.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.lwjgl.Version;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.nanovg.NanoVG;
import org.lwjgl.opengl.GL;
import org.lwjgl.stb.STBImage;

/** Whether the LWJGL that runs is the one that the window was built with, and has natives for. */
final class LwjglVersion {
  /** The compiler copies these constants, so they stay those of the build. */
  static final String BUILT_WITH =
      Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;

  private LwjglVersion() {}

  static boolean coreMatches() {
    return Version.getVersion().startsWith(BUILT_WITH);
  }

  /** Names a jar of another version, like {@code lwjgl-glfw 3.3.3}. */
  static Optional<String> stranger() {
    if (!coreMatches()) {
      return Optional.of("lwjgl " + Version.getVersion());
    }
    return Stream.of(GLFW.class, GL.class, STBImage.class, NanoVG.class)
        .map(Class::getPackage)
        // In a game's single jar the manifest is the game's.
        .filter(part -> "lwjgl.org".equals(part.getImplementationVendor()))
        .filter(part -> !BUILT_WITH.equals(part.getSpecificationVersion()))
        .map(part -> part.getImplementationTitle() + " " + part.getSpecificationVersion())
        .findFirst();
  }
}
