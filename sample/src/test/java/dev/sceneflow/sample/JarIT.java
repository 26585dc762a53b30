package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the one file that a player is given. */
class JarIT {
  static final Path THIS_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  private static final String JAR = "target/ember.jar";

  /**
   * Starts the jar as a player would, with no JVM option. Linux keeps its saves under {@code data}.
   */
  static Program launch(Path java, String display, Path data, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of("env", "XDG_DATA_HOME=" + data, java.toString(), "-jar", JAR));
    command.addAll(List.of(arguments));
    return Program.start(display, command);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "linux/x64",
        "linux/arm64",
        "windows/x64",
        "windows/arm64",
        "macos/x64",
        "macos/arm64"
      })
  void holdsTheNativesOf(String platform) throws IOException {
    String library = platform + "/org/lwjgl/.*\\.(so|dll|dylib)";
    try (ZipFile jar = new ZipFile(JAR)) {
      List<String> natives =
          jar.stream().map(ZipEntry::getName).filter(name -> name.matches(library)).toList();

      // LWJGL's core, GLFW, OpenGL, stb and NanoVG.
      assertThat(natives.size()).isAtLeast(5);
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Only on Linux can the display be withheld.")
  void withNoDisplayTheTourIsPlayed(@TempDir Path data) {
    try (Program tour = launch(THIS_JAVA, "", data)) {
      String output = tour.awaitSuccess();

      assertThat(output).startsWith("There is no display");
      assertThat(output)
          .containsMatch("(?s)Splash.toTitle.*GUARDED.*Play.won.*Title.exit.*The tour won");
    }
  }
}
