package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.support.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Java 25 lets a file have methods outside any class, and then hides its classes from other files.
 */
final class CompactSourceTest {
  private static final String SCENE =
      "import dev.sceneflow.annotations.*;\n%s\n@Scene(initial = true) static class Title {}\nvoid main() {}\n%s";

  @TempDir Path folder;

  @Test
  void aSceneInOneIsOneErrorInThatFile() throws Exception {
    String output = compile(SCENE.formatted("", ""));

    assertThat(output)
        .contains("Game.java:3: error: [sceneflow:bad-class] Title is in a compact source file");
    assertThat(output).contains("1 error");
  }

  @ParameterizedTest
  @ValueSource(strings = {"final class Game {", "enum Game { ;"})
  void aSceneInAClassThatIsWrittenOutIsNot(String declaration) throws Exception {
    assertThat(compile(SCENE.formatted(declaration, "}"))).isEmpty();
  }

  private String compile(String source) throws Exception {
    Process javac =
        new ProcessBuilder(
                Tools.java25().resolveSibling("javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-proc:full",
                "-Asceneflow.diagrams=none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                Files.writeString(folder.resolve("Game.java"), source).toString())
            .redirectErrorStream(true)
            .start();
    return new String(javac.getInputStream().readAllBytes(), UTF_8);
  }
}
