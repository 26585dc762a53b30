package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the flow's findings are printed, and what the options do to them. */
final class FindingsTest {
  private static final String TITLE =
      """
      @Scene(initial = true)
      @Exit
      @Transition(to = Level.class, name = "called")
      @Transition(to = Level.class, name = "forgotten")
      @Transition(to = Level.class, name = "referenced")
      @Transition(to = Level.class, name = "timed", afterMillis = 100)
      class Title {
        Title(TitleNavigator navigator) {
          navigator.called();
          Runnable later = navigator::referenced;
        }
      }
      """;

  @TempDir Path folder;

  private Project game() {
    return new Project(folder)
        .source("game.Title", TITLE)
        .source(
            "game.Level",
            "/** Where {@code one} <b>plays</b>. More. */ @Scene class Level { @Exit boolean done() { return true; } }")
        .source(
            "game.QuitButton",
            "class QuitButton { Runnable of(TitleNavigator n) { return () -> n.exit(); } }");
  }

  @Test
  void unusedTransitionIsOnItsAnnotationAndInTheReports() {
    Project project = game().options("-Asceneflow.diagrams=html");

    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("warning Title.java:4 unused-transition");
    assertThat(compiled.messages().get(0)).contains("TitleNavigator.forgotten()");
    assertThat(compiled.succeeded()).isTrue();
    assertThat(project.report("flow.sarif")).containsMatch("\"startLine\": ?4");
    assertThat(project.report("flow.html")).contains("Where one plays.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Werror",
        "-Asceneflow.strict=true",
        "-Asceneflow.check.unused_transition=error",
        "-Asceneflow.check.unusedTransition=ERROR"
      })
  void lateFindingCanFailTheBuild(String option) {
    assertThat(game().options(option).compile().succeeded()).isFalse();
  }

  @Test
  void sceneMayAllowIt() {
    game()
        .source(
            "game.Title",
            TITLE.replace("initial = true", "initial = true, allow = Check.UNUSED_TRANSITION"))
        .compile()
        .assertSilent();
  }

  @Test
  void compileThatLacksTheCallerDoesNotGuess() {
    Project project = game();
    project.compile();

    project.recompile("game.Title", "game.Level").assertSilent();
  }

  @Test
  void codeThatDoesNotCompileIsNotCalledUnused() {
    Project project =
        game()
            .source(
                "game.QuitButton",
                "class QuitButton { void press(TitleNavigator n) { n.exit(1); } }");

    assertThat(project.compile().messages().toString()).doesNotContain("sceneflow:");
    assertThat(project.report("flow.json")).contains("game.Title");
  }

  @Test
  void sharedDeclarationIsUsedIfAnySceneUsesIt() {
    new Project(folder)
        .source("game.Quits", "@Exit interface Quits {}")
        .source(
            "game.A",
            "@Scene(initial = true) class A implements Quits { A(ANavigator n) { n.exit(); } }")
        .source(
            "game.B",
            "@Scene(entry = true) class B implements Quits { @Exit boolean done() { return true; } }")
        .compile()
        .assertSilent();
  }

  @Test
  void graphFindingsAreOnTheOffendingAnnotation() {
    Compiled compiled =
        new Project(folder)
            .lenient()
            .source(
                "game.A", "@Scene(initial = true)\n@Transition(to = B.class)\n@Back\nclass A {}")
            .source("game.B", "@Scene class B {}")
            .source("game.Lost", "@Exit\n@Scene class Lost {}")
            .options("-Asceneflow.check.trap=off")
            .compile();

    assertThat(compiled.headlines())
        .containsExactly("error A.java:3 back-underflow", "error Lost.java:2 unreachable");
  }

  @Test
  void underflowAlsoGivesTheLineOfTheTransitionThatLeadsThere() {
    Project project =
        new Project(folder)
            .lenient()
            .source(
                "game.Title",
                "@Scene(initial = true)\n@Transition(to = Help.class)\nclass Title {}")
            .source("game.Help", "@Scene @Back class Help {}");

    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("error Help.java:1 back-underflow");
    assertThat(compiled.messages().get(0))
        .contains("Title.toHelp leads there, at " + project.sourceFile("game.Title") + ":2:1.");
  }

  @Test
  void cleanBuildPrintsOneLine_thoughTheReportsHaveEachCycle() {
    Project project =
        new Project(folder)
            .source(
                "game.Flow",
                """
      @Scene(initial = true) class C { @Transition(to = C.class) boolean again() { return true; } @Transition(to = A.class) boolean on() { return true; } }
      @Scene class A { @Transition(to = B.class) boolean on() { return true; } }
      @Scene class B { @Transition(to = A.class) boolean off() { return true; } }
      """);

    assertThat(project.compile().messages())
        .containsExactly(
            "note [sceneflow:cycle] A and B lead to each other, as in A -> B -> A. The reports have 1 more.");
    assertThat(project.report("flow.md")).contains("C leads to itself");
  }

  @Test
  void twoWarningsOnOneAnnotationBothShow() {
    Compiled compiled =
        new Project(folder)
            .source(
                "game.A",
                "@Scene(initial = true)\n@Transition(to = A.class, kind = TransitionKind.PUSH)\nclass A {}")
            .compile();

    assertThat(compiled.headlines())
        .containsAtLeast("warning A.java:2 push-cycle", "warning A.java:2 unused-transition");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "strickt=true | \"sceneflow.strict\"",
        "cycle=off | \"sceneflow.check.cycle\"",
        "check.dead_ends=off | \"dead_end\"",
        "check.cycle=warn | \"warning\"",
        "diagrams=svg,mermade | \"mermaid\"",
        "library=ture | \"true\"",
        "package=a.class | com.example.game"
      })
  void misspeltOptionSuggestsTheRightOne(String option, String suggestion) {
    Compiled compiled = game().options("-Asceneflow." + option).compile();

    assertThat(compiled.headlines()).containsExactly("error option");
    assertThat(compiled.messages().get(0)).contains(suggestion);
  }

  @Test
  void optionsAreRecognisedInACompileWithoutScenes() {
    new Project(folder)
        .pedantic()
        .options("-Asceneflow.strict=true")
        .source("game.Plain", "class Plain {}")
        .compile()
        .assertSilent();
  }

  @Test
  void optionsMoveTheRegistryAndTheReports() {
    Path reports = folder.resolve("reports");
    Project project =
        game()
            .lenient()
            .options(
                "-Asceneflow.package=game.flow",
                "-Asceneflow.reports=" + reports,
                "-Asceneflow.diagrams=dot, mermaid");

    project.compile().assertSilent();

    assertThat(project.generated("game.flow.SceneRegistry")).contains("new Title_Binding()");
    assertThat(Project.contents(reports).keySet())
        .containsAtLeast("flow.dot", "flow.mmd", "flow.json");
    assertThat(Files.exists(reports.resolve("flow.svg"))).isFalse();
    assertThat(Files.exists(project.generated().resolve("sceneflow"))).isFalse();
  }

  @Test
  void reportsAreWrittenWhenOnlyProcessorsRun() {
    Project project = game().options("-proc:only");
    project.compile().assertSilent();
    assertThat(project.report("flow.json")).contains("game.Title");
  }
}
