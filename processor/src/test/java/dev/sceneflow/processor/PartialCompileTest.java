package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever was edited, a partial compile gives what a clean one would. */
final class PartialCompileTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void buildFiveScenes() {
    project = fiveScenes(folder.resolve("edited"));
    project.compile().assertSilent();
  }

  private static Project fiveScenes(Path root) {
    return new Project(root)
        .lenient()
        .source(
            "game.A",
            "@Scene(initial = true) @Transition(to = B.class) class A { A(ANavigator n) {} }")
        .source(
            "game.B",
            "@Scene @Transition(to = C.class) class B extends Base { B(@Arg String hero) {} }")
        .source("game.C", "@Scene(group = Run.class) class C { C(@Arg int level) {} }")
        .source("game.D", "@Scene public class D {}")
        .source("game.E", "/** Another way in. */\n@Scene(entry = true) class E {}")
        .source("game.Run", "@SceneGroup @Transition(to = D.class) class Run {}")
        .source("game.Base", "abstract class Base {}");
  }

  private static Map<String, String> output(Project built) {
    Map<String, String> output = Project.contents(built.generated().resolve("game"));
    output.put("flow.json", built.report("flow.json"));
    return output;
  }

  private void assertSameAsClean(Consumer<Project> edit, String... recompiled) {
    Project clean = fiveScenes(folder.resolve("clean"));
    edit.accept(clean);
    clean.compile().assertSilent();
    edit.accept(project);

    project.recompile(recompiled).assertSilent();

    assertThat(output(project)).isEqualTo(output(clean));
  }

  private static void delete(Project from, String name) {
    assertThat(from.sourceFile(name).toFile().delete()).isTrue();
  }

  @Test
  void recompilingOneFileKeepsEveryScene() {
    project.recompile("game.D").assertSilent();
    assertSameAsClean(unchanged -> {}, "game.A");
  }

  @Test
  void addingAScene() {
    assertSameAsClean(
        edited -> edited.source("game.F", "@Scene @FromAnywhere class F {}"), "game.F");
  }

  @Test
  void addingALayer_whichALaterCompileKeeps() {
    assertSameAsClean(
        edited -> edited.source("game.Hud", "@SceneLayer(group = Run.class) class Hud {}"),
        "game.Hud");

    project.recompile("game.A").assertSilent();

    assertThat(project.generated("game.SceneRegistry")).contains("Hud_Binding");
  }

  @Test
  void changingArgumentsChangesTheCallersNavigator() {
    assertSameAsClean(
        edited ->
            edited.source(
                "game.C",
                "@Scene(group = Run.class) class C { C(@Arg long seed, @Arg String name) {} }"),
        "game.C");
  }

  @Test
  void givingABaseClassAHook() {
    assertSameAsClean(
        edited -> edited.source("game.Base", "abstract class Base { @OnLoad void load() {} }"),
        "game.Base");
  }

  @Test
  void removingTheAnnotation() {
    assertSameAsClean(edited -> edited.source("game.E", "class E {}"), "game.E");
    assertThat(Files.exists(project.classes().resolve("game/E_Binding.class"))).isFalse();
  }

  @Test
  void renamingAScene() {
    assertSameAsClean(
        edited -> delete(edited.source("game.F", "@Scene(entry = true) class F {}"), "game.E"),
        "game.F");
  }

  @Test
  void deletingASceneThatIsStillATargetIsAnError() {
    delete(project, "game.D");

    assertThat(project.recompile("game.E").messages().toString())
        .contains("game.D, whose source has been deleted");
  }

  @Test
  void failedBuildLosesNothing() {
    project.source("game.D", "@Scene public class D { @OnLoad private void load() {} }");
    assertThat(project.recompile("game.D").succeeded()).isFalse();

    assertSameAsClean(edited -> edited.source("game.D", "@Scene public class D {}"), "game.D");
  }

  @Test
  void testsWithoutAFlowOfTheirOwnGetNoRegistry() {
    Project tests =
        new Project(folder.resolve("tests"))
            .uses(project.classes())
            .source("game.ATest", "class ATest { Object registry = SceneRegistry.create(); }");
    tests.compile().assertSilent();
    assertThat(Project.contents(tests.generated())).isEmpty();

    tests.source("other.Fixture", "@Scene class Fixture {}").compile().assertSilent();
    assertThat(Project.contents(tests.generated()).keySet().toString())
        .doesNotContain("SceneRegistry");
  }

  @Test
  void testsWithAFlowOfTheirOwnDoNotHideTheGames() throws Exception {
    Path reports = folder.resolve("reports");
    Project tests =
        new Project(folder.resolve("tests"))
            .lenient()
            .uses(project.classes())
            .options("-Asceneflow.reports=" + reports)
            .source("game.Stage", "@Scene(initial = true) @Transition(to = A.class) class Stage {}")
            .source(
                "game.Main",
                """
            public class Main {
              public static Object run() {
                try (HeadlessGame game = HeadlessGame.start(TestSceneRegistry.create())) {
                  game.settle();
                  return game.stack() + " " + SceneRegistry.create().transitions().scenes();
                }
              }
            }
            """);

    tests.compile().assertSilent();
    tests.compile().assertSilent();

    assertThat(Project.contents(tests.generated().resolve("game")).keySet())
        .containsExactly("StageNavigator.java", "Stage_Binding.java", "TestSceneRegistry.java");
    assertThat(Files.exists(reports.resolve("flow.json"))).isFalse();
    assertThat(tests.run("game.Main"))
        .isEqualTo("[class game.Stage] [game.A, game.B, game.C, game.D, game.E]");
  }

  @Test
  void ecjKeepsEverySceneToo() {
    Project eclipse = fiveScenes(folder.resolve("eclipse"));
    assertThat(eclipse.compileWithEcj()).isEmpty();
    for (String edited : List.of("game.D", "game.A", "game.Base")) {
      assertThat(eclipse.recompileWithEcj(edited)).isEmpty();
      assertThat(Project.contents(eclipse.generated().resolve("game")))
          .isEqualTo(Project.contents(project.generated().resolve("game")));
    }
  }

  @Test
  void ecjTakesTwoCompilesToReplaceAnOldClass() {
    project.source("game.B", "@Scene @Transition(to = C.class) class B { B(@Arg long seed) {} }");
    assertThat(project.recompileWithEcj("game.B")).contains("outdated copy of game.ANavigator");
    assertThat(project.recompileWithEcj("game.B")).isEmpty();
    assertThat(project.generated("game.ANavigator")).contains("toB(long seed)");
  }

  /** A class file may list its methods and annotations in another order than its source. */
  @Test
  void classFilesGiveTheSameCodeAsSources() {
    project
        .source(
            "game.D",
            """
        @Scene(allow = {Check.TRAP, Check.PUSH_CYCLE}) @Transition(to = E.class, name = "z") @Transition(to = F.class, name = "a", kind = TransitionKind.PUSH, effect = Effect.IRIS)
        public class D {
          D(Random dice, DNavigator n, GlobalNavigator g) {}
          @OnLoad void z() {} @OnLoad void a() throws Exception {} @OnLoad void m(SceneScope scope) {}
          @Transition(to = E.class) boolean won() { return false; } @Transition(to = E.class) boolean lost() { return false; }
        }
        """)
        .source(
            "game.F",
            """
        @Scene @Back(result = String.class) @FromAnywhere(kind = TransitionKind.PUSH)
        record F(@Arg Spot spot, FNavigator n, @Arg String... words) { record Spot(int y, int x, Side side) {} enum Side { Z, A } }
        """)
        .compile()
        .assertSilent();
    Map<String, String> whole = output(project);
    project.recompile("game.E").assertSilent();
    assertThat(output(project)).isEqualTo(whole);

    assertThat(project.recompileWithEcj("game.E")).isEmpty();
    whole.remove("flow.json");
    assertThat(Project.contents(project.generated().resolve("game"))).isEqualTo(whole);
  }

  @Test
  void ourAnnotationsAreClaimedInASecondCompileToo() {
    project.source(
        "game.D", "@Scene public class D { @Override public String toString() { return \"D\"; } }");
    assertThat(project.options("-Xlint:processing").compile().messages().toString())
        .doesNotContain("No processor claimed");
  }
}
