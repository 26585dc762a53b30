package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial, from the archetype to a jar that plays in a window. */
final class ArchetypeIT {
  private static final int TITLE = 0x1D2B53;
  private static final int LEVEL = 0x29638A;

  @Test
  void theTutorialEndsInATestedGameForEveryPlatform(@TempDir Path folder) throws Exception {
    Page tutorial = new Page("docs/tutorial.md");
    Project game = ArchetypeGame.copyTo(folder);
    assertThat(game.read(".gitignore")).contains("target/");
    assertThat(game.read("pom.xml").replaceAll("\\s", ""))
        .contains(shadeSnippet().replaceAll("\\s", ""));
    assertPackages(game, 2);

    List<Example> steps = tutorial.examples();
    save(steps.get(0), game);
    assertThat(Maven.in(game.folder()).with("compile").fails())
        .contains(tutorial.block("text", "[sceneflow:").lines().findFirst().orElseThrow());

    for (Example step : steps) {
      save(step, game);
    }
    assertPackages(game, 3);
    assertThat(game.read("target/sceneflow/flow.svg")).contains("giveUp");

    Path jar = game.folder().resolve("target/balloons.jar");
    assertHasEveryPlatformsNatives(jar);
    for (Jdk jdk : Jdk.values()) {
      assertPlaysSilently(jar, jdk);
    }
  }

  private static String shadeSnippet() throws IOException {
    return new Page("docs/shipping.md").block("xml", "maven-shade-plugin");
  }

  private static void save(Example step, Project game) throws IOException {
    game.write((step.isTest() ? "src/test/java/" : "src/main/java/") + step.file(), step.text());
  }

  private static void assertPackages(Project game, int tests) throws Exception {
    String log = Maven.in(game.folder()).with("package").succeeds();
    assertThat(log).contains("Tests run: " + tests + ", Failures: 0, Errors: 0, Skipped: 0");
    assertThat(log).doesNotContain("[WARNING]");
  }

  private static void assertHasEveryPlatformsNatives(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<String> entries = zip.stream().map(ZipEntry::getName).toList();
      for (String processor : List.of("x64", "arm64")) {
        assertThat(entries)
            .containsAtLeast(
                "linux/" + processor + "/org/lwjgl/liblwjgl.so",
                "macos/" + processor + "/org/lwjgl/liblwjgl.dylib",
                "windows/" + processor + "/org/lwjgl/lwjgl.dll");
      }
    }
  }

  private static void assertPlaysSilently(Path jar, Jdk jdk) throws IOException {
    List<String> java = List.of(jdk.tool("java").toString(), "-jar", jar.toString());
    try (Xvfb screen = Xvfb.start(960, 540);
        Program program = Program.start(screen.display(), java)) {
      screen.awaitScreen("tutorial-title", shot -> shot.has(5, 5, TITLE));
      screen.key("Return");
      screen.awaitScreen("tutorial-level", shot -> shot.has(5, 5, LEVEL));
      assertThat(program.output()).isEmpty();
    }
  }
}
