package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DevelopmentWindowTest {
  private static final String AT_THE_LEAK = "\\s+at \\S*LeakyGame.leak\\(LeakyGame.java:\\d+\\)";

  @Test
  void startsAtASceneJumpsFromTheInspectorAndReportsLeaksThenAndAtExit() {
    try (Xvfb display = Xvfb.start(640, 360);
        Program game = display.launch(LeakyGame.class, "--scene", "level")) {
      display.awaitScreen("level", screen -> screen.has(320, 300, LeakyGame.GREEN));
      display.key("F12");
      display.awaitScreen("inspector", screen -> screen.count(0xFFD166) > 1000).save("inspector");
      display.key("t", "Return");
      game.awaitOutput("OpenGL buffer");
      assertThat(game.output()).doesNotContain("Title left behind");
      display.awaitScreen("title", screen -> screen.has(320, 300, LeakyGame.RED));
      display.key("space");

      String output = game.awaitSuccess();
      assertFindsTheLeaks(output);
      assertThat(output).contains("Title left behind native memory (10 bytes)");
    }
  }

  @Test
  void aStoryboardHasEachSceneThatDrewAndItsWalkFindsTheLeaksAndTheCrash(@TempDir Path folder)
      throws IOException {
    try (Xvfb display = Xvfb.start(640, 360);
        Program walk = display.launch(LeakyGame.class, "storyboard", folder.toString())) {
      assertThat(walk.awaitExit()).isEqualTo(1);
      assertFindsTheLeaks(walk.output());
      assertThat(walk.output()).contains("Oops threw in @OnLoad");
    }
    assertThat(cornerOf(folder.resolve("Title.png"))).isEqualTo(LeakyGame.RED);
    assertThat(cornerOf(folder.resolve("Level.png"))).isEqualTo(LeakyGame.GREEN);
    assertThat(Files.readString(folder.resolve("storyboard.svg")))
        .containsMatch("(?s)href='Title.png'.*href='Level.png'.*>Oops<.*no picture");
  }

  @Test
  void listsTheScenesWithNoDisplay() {
    try (Program game =
        Program.start("", Program.java(LeakyGame.class.getName(), "--list-scenes"))) {
      assertThat(game.awaitSuccess().lines().toList())
          .containsExactly("Level", "Oops", "Title (initial)");
    }
  }

  @Test
  void aShippedGameLoadsNoneOfDevelopmentMode() {
    try (Xvfb display = Xvfb.start(640, 360);
        Program game =
            Program.start(
                display.display(),
                Program.java("-verbose:class", LeakyGame.class.getName(), "shipped"))) {
      display.awaitScreen("title", screen -> screen.has(320, 300, LeakyGame.RED));
      display.key("F12");

      List<String> loaded =
          game.awaitSuccess()
              .lines()
              .filter(line -> line.contains(".runtime.devtools.") || line.contains(".LeakyGame"))
              .toList();
      assertThat(loaded).isNotEmpty();
      assertThat(loaded.stream().filter(line -> !line.contains("LeakyGame")).toList()).isEmpty();
    }
  }

  private static void assertFindsTheLeaks(String output) {
    assertThat(output)
        .containsMatch("Level left behind native memory \\(3 times, 3.0 KiB\\)" + AT_THE_LEAK);
    assertThat(output)
        .containsMatch("Level left behind OpenGL buffer \\d+ \\(256 bytes\\)" + AT_THE_LEAK);
    assertThat(Pattern.compile("Level left behind").matcher(output).results().count()).isEqualTo(2);
  }

  private static int cornerOf(Path png) throws IOException {
    return ImageIO.read(png.toFile()).getRGB(1279, 719) & 0xFFFFFF;
  }
}
