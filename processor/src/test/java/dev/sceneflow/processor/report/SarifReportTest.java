package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.processor.report.Tools.at;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the results of flow.sarif point, after a real compile. */
class SarifReportTest {
  @TempDir Path root;

  @BeforeEach
  void makeCheckout() throws Exception {
    Files.createDirectory(root.resolve(".git"));
  }

  @Test
  void underflowLinksToTheTransitionThatLeadsThere() throws Exception {
    Project game = CryptGame.in(root);
    game.compile();

    Object result = results(game).get("back-underflow");

    assertThat(where(at(result, "locations", 0))).isEqualTo("src/game/HighScores.java:2");
    assertThat(where(at(result, "relatedLocations", 0))).isEqualTo("src/game/GameOver.java:3");
    assertThat(at(result, "relatedLocations", 0, "id")).isEqualTo(1L);
    assertThat((String) at(result, "message", "text")).contains("[toHighScores](1)");
  }

  @Test
  void underflowSkipsATimedPushThatCameBack() throws Exception {
    Project game =
        CryptGame.in(root)
            .source(
                "game.HighScores",
                """
                @Scene
                @Transition(to = Notice.class, kind = TransitionKind.PUSH, afterMillis = 0)
                class HighScores { @Back boolean done() { return true; } }
                """);
    game.compile();

    Object result = results(game).get("back-underflow");

    List<?> steps = (List<?>) at(result, "codeFlows", 0, "threadFlows", 0, "locations");
    assertThat(where(at(steps.get(steps.size() - 2), "location")))
        .isEqualTo("src/game/Notice.java:1");
    assertThat(where(at(result, "relatedLocations", 0))).isEqualTo("src/game/GameOver.java:3");
  }

  @Test
  void underflowAtTheStartHasNoSuchTransition() throws Exception {
    Project game =
        new Project(root)
            .source(
                "game.Only",
                "@Scene(initial = true) @Back class Only { Only(OnlyNavigator go) {} }");
    game.compile();

    assertThat((Map<?, ?>) results(game).get("back-underflow"))
        .doesNotContainKey("relatedLocations");
  }

  @Test
  void everyResultHasALocationUnderEcj() throws Exception {
    Project game = CryptGame.in(root);
    game.compileWithEcj();

    Map<String, Object> results = results(game);

    Object underflow = results.get("back-underflow");
    assertThat(where(at(underflow, "locations", 0))).isEqualTo("src/game/HighScores.java:2");
    assertThat(where(at(underflow, "relatedLocations", 0))).isEqualTo("src/game/GameOver.java:3");
    assertThat((String) at(underflow, "message", "text")).contains(" src/game/GameOver.java:3:1");
    for (Object result : results.values()) {
      String file =
          (String) at(result, "locations", 0, "physicalLocation", "artifactLocation", "uri");
      assertThat(Files.isRegularFile(root.resolve(file))).isTrue();
    }
  }

  @Test
  void findingOfNoSceneIsOnTheBuildScriptOrElseOnTheReport() throws Exception {
    Project game =
        new Project(root.resolve("game"))
            .source("game.Only", "@Scene(initial = true) class Only {}")
            .options("-Asceneflow.strict=perhaps");
    game.compile();
    assertThat(where(at(results(game).get("option"), "locations", 0)))
        .isEqualTo("game/generated/sceneflow/flow.json:1");

    Files.createFile(root.resolve("pom.xml"));
    Files.createFile(root.resolve("game/build.gradle.kts"));
    game.compile();
    assertThat(where(at(results(game).get("option"), "locations", 0)))
        .isEqualTo("game/build.gradle.kts:1");
  }

  /** By their rules. */
  private static Map<String, Object> results(Project game) throws Exception {
    Map<String, Object> results = new TreeMap<>();
    Object sarif = Tools.json(game.generated().resolve("sceneflow/flow.sarif"));
    for (Object result : (List<?>) at(sarif, "runs", 0, "results")) {
      results.put((String) at(result, "ruleId"), result);
    }
    return results;
  }

  static String where(Object location) {
    return at(location, "physicalLocation", "artifactLocation", "uri")
        + ":"
        + at(location, "physicalLocation", "region", "startLine");
  }
}
