package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.processor.report.SarifReportTest.where;
import static dev.sceneflow.processor.report.Tools.at;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reports as a user's compile leaves them. */
class CompiledReportsTest {
  private static final String TITLE =
      """
      @Scene(initial = true)
      @Exit
      @Transition(to = Location.class)
      @Transition(to = Settings.class)
      class Title {
        Title(TitleNavigator go) {
          go.exit();
          go.toSettings();
          go.toLocation(LocationDefinition.TOWN);
        }
      }
      """;
  private static final String SOUND_SETTINGS =
      "@Scene class Settings { @Transition(to = Title.class) boolean done() { return true; } }";

  @TempDir Path root;

  @Test
  void sarifHasEachStepOfAProofOnItsAnnotation() throws Exception {
    Files.createDirectory(root.resolve(".git"));
    Project project = game(root.resolve("demo"));

    assertThat(project.compile().succeeded()).isFalse();

    Map<String, Object> sarif = Tools.json(project.generated().resolve("sceneflow/flow.sarif"));
    Object result = at(sarif, "runs", 0, "results", 0);
    assertThat(where(at(result, "locations", 0))).isEqualTo("demo/src/game/Settings.java:2");
    List<?> steps = (List<?>) at(result, "codeFlows", 0, "threadFlows", 0, "locations");
    assertThat(steps.stream().map(step -> where(at(step, "location"))).toList())
        .containsExactly("demo/src/game/Title.java:4", "demo/src/game/Settings.java:2")
        .inOrder();
  }

  @Test
  void failedBuildsInTwoCheckoutsWriteTheSameEightReports() throws Exception {
    Map<String, String> first = reportsOfBrokenGame(root.resolve("one"));

    assertThat(reportsOfBrokenGame(root.resolve("another place"))).isEqualTo(first);
    assertThat(first).hasSize(8);
    assertThat(first.get("flow.md")).contains("] classes/world/cave.json:1:");
    assertThat(first.get("flow.md")).contains("Add one for each place to classes/empty.");
  }

  @Test
  void findingAboutAPlaceMarksThatPlace() {
    Project project = game(root).source("game.Settings", SOUND_SETTINGS);

    project.options("-Asceneflow.diagrams=svg").compile();

    String svg = project.report("flow.svg");
    assertThat(svg).contains("id=\"p_cave\" class=\"node place warning\"");
    assertThat(svg).contains("id=\"s_Location\" class=\"node scene\"");
    assertThat(svg).contains("unreachable-place: cave in Location");
  }

  @Test
  void unusedGlobalTransitionIsMarkedOnItsArrow() {
    Project project =
        new Project(root)
            .source(
                "game.Only",
                "@Scene(initial = true) @FromAnywhere(kind = TransitionKind.RESET) class Only {}");

    project.options("-Asceneflow.diagrams=svg").compile();

    assertThat(project.report("flow.svg")).contains("class=\"arrow reset warning\"");
  }

  @Test
  void missingBaselineAndUnwritableFolderEachHaveTheirCode() throws Exception {
    Compiled compiled =
        new Project(root)
            .source("game.Only", "@Scene(initial = true) class Only {}")
            .options("-Asceneflow.baseline=" + root.resolve("none.json"))
            .options("-Asceneflow.reports=" + Files.createFile(root.resolve("taken")))
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning baseline", "warning reports");
    assertThat(compiled.succeeded()).isTrue();
  }

  @Test
  void aProblemWithTheReportsFailsAStrictBuild() {
    Compiled compiled =
        new Project(root)
            .source("game.Only", "@Scene(initial = true) class Only {}")
            .options("-Asceneflow.strict=true", "-Asceneflow.baseline=" + root.resolve("none.json"))
            .compile();

    assertThat(compiled.headlines()).containsExactly("error baseline");
    assertThat(compiled.succeeded()).isFalse();
  }

  @Test
  void gameCanAskForTheCompilersStrictnessAsItStarts() throws Exception {
    Project project =
        game(root)
            .source("game.Settings", SOUND_SETTINGS)
            .source(
                "game.Main",
                """
                import dev.sceneflow.model.*;
                public class Main {
                  public static Object run() {
                    CheckPolicy noCycles = CheckPolicy.defaults().with(Check.CYCLE, Severity.ERROR);
                    GameOptions options = GameOptions.defaults().withChecks(noCycles);
                    try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create(), options)) {
                      return "started";
                    } catch (IllegalStateException refused) {
                      return refused.getMessage();
                    }
                  }
                }
                """);
    assertThat(project.compile().succeeded()).isTrue();
    String refusal = project.run("game.Main");

    assertThat(project.options("-Asceneflow.check.cycle=error").compile().succeeded()).isFalse();

    Map<String, Object> flow = Tools.json(project.generated().resolve("sceneflow/flow.json"));
    assertThat(at(flow, "findings", 0, "check")).isEqualTo("cycle");
    assertThat(refusal).contains((String) at(flow, "findings", 0, "message"));
  }

  private static Map<String, String> reportsOfBrokenGame(Path checkout) throws Exception {
    Files.createDirectories(checkout.resolve(".git"));
    Project project =
        game(checkout)
            .resource("world/cave.json", "{\"name\": ")
            .source(
                "game.Void",
                "@Scene(entry = true, definitions = \"empty\") @Exit class Void { Void(@Arg VoidDefinition place) {} }")
            .resource("empty/notes.txt", "")
            .options("-Asceneflow.diagrams=svg,html,mermaid,dot,plantuml");
    assertThat(project.compile().succeeded()).isFalse();
    Map<String, String> reports = new TreeMap<>();
    try (Stream<Path> files = Files.list(project.generated().resolve("sceneflow"))) {
      files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.startsWith("flow."))
          .forEach(name -> reports.put(name, project.report(name)));
    }
    return reports;
  }

  /** Settings can go back from the bottom of the stack, and nothing leads to the cave. */
  private static Project game(Path folder) {
    return new Project(folder)
        .source("game.Title", TITLE)
        .source("game.Settings", "@Scene\n@Back\nclass Settings {}")
        .source(
            "game.Location",
            """
            @Scene(definitions = "world") class Location {
              Location(@Arg LocationDefinition place) {}
              @Exit boolean done() { return false; }
            }
            """)
        .resource("world/town.json", "{\"name\": \"town\"}")
        .resource("world/cave.json", "{\"name\": \"cave\"}");
  }
}
