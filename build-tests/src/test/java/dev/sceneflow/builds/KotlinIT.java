package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games in Kotlin, with the build from the docs. */
final class KotlinIT {
  private static final String REPORTS = "target/generated-sources/kapt/compile/sceneflow/";
  private static final Pattern EXPECTED = Pattern.compile(".* // ([a-z-]+): (.*)");

  @TempDir Path folder;

  @Test
  void aGameCompilesCleanUnderStrict_plays_andIsDrawn() throws Exception {
    Project game = withPom("tower");
    game.write(
        "src/main/kotlin/game/Main.kt", new Page("docs/kotlin.md").block("kotlin", "fun main"));

    String log =
        maven().with("compile", Maven.BUILD_CLASSPATH, "-Dmdep.outputFile=class.path").succeeds();

    assertThat(log).doesNotContainMatch("sceneflow:(?!cycle)");
    assertThat(game.read(REPORTS + "flow.svg")).contains("Lobby");
    assertThat(game.read(REPORTS + "flow.json")).contains("tower/Scenes.kt");
    String path = "target/classes" + File.pathSeparator + game.read("class.path");
    assertThat(Jdk.CURRENT.java(folder).with("-cp", path, "tower.TourKt").succeeds().lines())
        .containsExactly(
            "[Level] Ada: 3",
            "[Title] Press Enter",
            "[Title] Press Enter",
            "ended",
            "[Lobby]",
            "[Lobby] 3",
            "[Floor] TOP Spot(x=2.0, y=3.0)",
            "[Lobby]",
            "[Cellar]",
            "\"gems\":[{\"carats\":3,\"cut\":\"rough\"}],")
        .inOrder();
  }

  @Test
  void eachMistakeIsToldInKotlin_atItsLine() throws Exception {
    Project game = withPom("blunders");

    String log = maven().with("compile").fails();

    List<String> source = game.read("src/main/kotlin/Blunders.kt").lines().toList();
    int checked = 0;
    for (int i = 0; i < source.size(); i++) {
      Matcher expected = EXPECTED.matcher(source.get(i));
      if (expected.matches()) {
        checked++;
        assertThat(log)
            .containsMatch(
                "Blunders.kt:"
                    + (i + 1)
                    + ":.*sceneflow:"
                    + expected.group(1)
                    + "][^\\[]*"
                    + Pattern.quote(expected.group(2)));
      }
    }
    assertThat(checked).isAtLeast(10);
  }

  private Project withPom(String game) throws IOException {
    Project project = Project.of(game, folder);
    Maven.writePom(project, new Page("docs/kotlin.md").block("xml", "kotlin-maven-plugin"));
    return project;
  }

  /** Kotlin's daemon would outlive the test. */
  private Command maven() throws IOException {
    return Maven.in(folder).with("-Dkotlin.compiler.daemon=false");
  }
}
