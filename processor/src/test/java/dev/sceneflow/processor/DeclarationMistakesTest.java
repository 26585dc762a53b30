package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.MistakesFixture;
import dev.sceneflow.processor.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.Arguments;

/** Each mistake is one error, with its code and its fix, on the line marked {@code //!}. */
final class DeclarationMistakesTest extends MistakesFixture {

  static Stream<Arguments> mistakes() {
    return Stream.of(
        mistake(
            "start-with-arguments",
            "the failure scene, so no caller can pass its @Arg n",
            "@Scene(failure = true) //!\nclass A { A(@Arg int n) {} }"),
        mistake("bad-class", "not abstract", "@Scene //!\nabstract class A {}"),
        mistake("bad-class", "Put @SceneGroup on a class", "@SceneGroup //!\ninterface A {}"),
        mistake("bad-class", "Make it static", "class O {\n@Scene //!\nclass A {} }"),
        mistake(
            "bad-class",
            "Make it package-private",
            "class O {\n@Scene //!\nprivate static class A {} }"),
        mistake("bad-class", "type parameters", "@Scene //!\nclass A<T> {}"),
        mistake(
            "bad-class", "both a @Scene and a @SceneGroup", "@SceneGroup\n@Scene //!\nclass A {}"),
        mistake("constructor", "only private", "@Scene //!\nclass A { private A() {} }"),
        mistake(
            "constructor", "Remove all but one", "@Scene class A {\nA() {}\nA(String s) {} //!\n}"),
        mistake("bad-parameter", "Mark it @Arg", "@Scene class A { A(\nint lives) {} } //!"),
        mistake(
            "bad-parameter",
            "of an @OnRender method",
            "@Scene class A { A(\nCanvas canvas) {} } //!"),
        mistake(
            "bad-parameter",
            "StartNavigator, which is not its own",
            "@Scene class A { A(\nStartNavigator n) {} } //!"),
        mistake(
            "bad-parameter",
            "cannot ask for an @Arg",
            "@SceneGroup class G { G(\n@Arg int n) {} } //!"),
        mistake(
            "bad-parameter",
            "the scene Start, which is no service",
            "@Scene class A { A(\nStart start) {} } //!"),
        mistake("bad-parameter", "failure = true", "@Scene class A { A(\nSceneFailure f) {} } //!"),
        mistake(
            "no-global-navigator",
            "Put @FromAnywhere",
            "@Scene class A { A(\nGlobalNavigator g) {} } //!"),
        mistake(
            "hidden-type",
            "private type game.A.Secret",
            "@Scene class A { private static class Secret {} A(\nSecret s) {} } //!"),
        mistake(
            "not-a-group",
            "java.lang.String as its group",
            "@Scene(group = String.class) //!\nclass A {}"),
        mistake(
            "group-cycle",
            "G encloses itself",
            "@SceneGroup(parent = G.class) //!\nclass G {} @Scene(group = G.class) class A {}"),
        mistake(
            "outside-group",
            "the group G, which does not enclose it",
            "@SceneGroup class G {} @Scene class A { A(\nG g) {} } //!"),
        mistake(
            "bad-class", "both a @Scene and a @SceneLayer", "@SceneLayer\n@Scene //!\nclass A {}"),
        mistake("bad-class", "Put @SceneLayer on a class", "@SceneLayer //!\ninterface L {}"),
        mistake(
            "bad-parameter",
            "The layer L cannot ask for an @Arg",
            "@SceneLayer class L { L(\n@Arg int n) {} } //!"),
        mistake(
            "not-a-group",
            "java.lang.String as its group",
            "@SceneLayer(group = String.class) //!\nclass L {}"),
        mistake(
            "outside-group",
            "the layer L, which loads with the group G",
            "@SceneGroup class G {} @SceneLayer(group = G.class) class L {} @Scene class A { A(\nL l) {} } //!"),
        mistake(
            "outside-group",
            "the layer L, which loads with the group G",
            "@SceneLayer(group = G.class) class L {} @SceneGroup class G { G(\nL l) {} } //!"),
        mistake(
            "outside-group",
            "the group G, which does not enclose it",
            "@SceneGroup class G {} @SceneLayer class L { L(\nG g) {} } //!"),
        mistake(
            "layer-order",
            "Give K an order above 0",
            "@SceneLayer class L {} @SceneLayer class K { K(\nL l) {} } //!"),
        mistake(
            "layer-hook",
            "The layer L cannot have an @OnShow hook",
            "@SceneLayer class L {\n@OnShow //!\nvoid show() {} }"),
        mistake(
            "layer-transition",
            "Put @FromAnywhere on the target",
            "@SceneLayer\n@Transition(to = Start.class) //!\nclass L {}"),
        mistake(
            "hook-parameter",
            "may take only boolean",
            "@Scene class A {\n@OnFocus //!\nvoid focus(int n) {} }"),
        mistake(
            "bad-via",
            "via String, which is no scene",
            "@Scene\n@Transition(to = A.class, via = String.class) //!\nclass A {}"),
        mistake(
            "bad-via",
            "whose @Arg n nothing could pass",
            "@Scene class W { W(@Arg int n) {} } @Scene\n@Transition(to = A.class, via = W.class) //!\nclass A {}"),
        mistake(
            "bad-via",
            "which has a @Exit of G",
            "@SceneGroup @Exit class G {} @Scene(group = G.class) class W {} @Scene\n@Transition(to = A.class, via = W.class) //!\nclass A {}"),
        mistake(
            "bad-via",
            "both via and preload",
            "@Scene class W {} @Scene\n@Transition(to = A.class, via = W.class, preload = true) //!\nclass A {}"),
        mistake(
            "group-hook",
            "Move G.update",
            "@SceneGroup class G {\n@OnUpdate //!\nvoid update() {} }"),
        mistake(
            "not-a-scene",
            "from A leads to java.lang.String",
            "@Scene\n@Transition(to = Start.class)\n@Transition(to = String.class) //!\n@Transition(to = A.class)\nclass A {}"),
        mistake(
            "not-a-scene", "leads to int", "@Scene\n@Transition(to = int.class) //!\nclass A {}"),
        mistake(
            "not-a-scene",
            "leads to void",
            "@Scene @Transition.List({\n@Transition(to = A.class),\n@Transition(to = void.class)}) //!\nclass A {}"),
        mistake(
            "bad-name",
            "from A to A cannot be called \"class\"",
            "@Scene\n@Transition(to = A.class, name = \"class\") //!\nclass A {}"),
        mistake(
            "bad-name",
            "no method of Object",
            "@Scene\n@Transition(to = A.class, name = \"wait\") //!\nclass A {}"),
        mistake(
            "duplicate-name",
            "is called toA",
            "@Scene\n@Transition(to = A.class)\n@Transition(to = A.class, kind = TransitionKind.RESET) //!\nclass A {}"),
        mistake(
            "duplicate-name",
            "one that Base declares",
            "@Transition(to = A.class) interface Base {} @Scene\n@Transition(to = A.class) //!\nclass A implements Base {}"),
        mistake(
            "two-results",
            "make them agree",
            "@Back(result = String.class) interface Base {} @Scene\n@Back(result = Long.class) //!\nclass A implements Base {}"),
        mistake(
            "bad-result",
            "result = Integer.class",
            "@Scene\n@Back(result = int.class) //!\nclass A {}"),
        mistake(
            "bad-result",
            "A.done is polled",
            "@Scene class A {\n@Back(result = String.class) //!\nboolean done() { return true; } }"),
        mistake(
            "missing-guard",
            "Did you mean \"ready\"? Give the name",
            "@Scene\n@Transition(to = A.class, guard = \"redy\") //!\nclass A { boolean ready() { return true; } }"),
        mistake(
            "bad-guard",
            "returns boolean",
            "@Scene\n@Transition(to = A.class, guard = \"ready\") //!\nclass A { int ready() { return 1; } }"),
        mistake(
            "bad-polled-method",
            "A.done is polled",
            "@Scene class A {\n@Exit //!\nvoid done() {} }"),
        mistake(
            "needs-arguments",
            "the @Arg n",
            "@Scene\n@Transition(to = A.class, afterMillis = 5) //!\nclass A { A(@Arg int n) {} }"),
        mistake(
            "needs-arguments",
            "the @Arg n",
            "@Scene class A { A(@Arg int n) {}\n@Transition(to = A.class) //!\nboolean done() { return true; } }"),
        mistake(
            "bad-timing",
            "both polled and timed",
            "@Scene class A {\n@Transition(to = A.class, afterMillis = 5) //!\nboolean done() { return true; } }"),
        mistake(
            "bad-timing",
            "effectMillis = -1",
            "@Scene\n@Transition(to = A.class, effectMillis = -1) //!\nclass A {}"),
        mistake(
            "missing-shader",
            "-Asceneflow.resources",
            "@Scene\n@Transition(to = A.class, shader = \"gone.glsl\") //!\nclass A {}"),
        mistake(
            "shader-and-effect",
            "Remove one",
            "@Scene\n@Transition(to = A.class, shader = \"/swirl.glsl\", effect = Effect.IRIS) //!\nclass A {}"),
        mistake(
            "global-replace",
            "Use RESET or PUSH",
            "@Scene\n@FromAnywhere(kind = TransitionKind.REPLACE) //!\nclass A {}"),
        mistake(
            "bad-hook",
            "A.load is private",
            "@Scene class A {\n@OnLoad //!\nprivate void load() {} }"),
        mistake(
            "bad-hook", "Remove static", "@Scene class A {\n@OnLoad //!\nstatic void load() {} }"),
        mistake(
            "bad-hook",
            "Make it void",
            "@Scene class A {\n@OnCloseRequest //!\nboolean ask() { return true; } }"),
        mistake(
            "hook-parameter",
            "cannot take double. It may take only float, Input, Loading",
            "@Scene class A { void update() {}\n@OnUpdate //!\nvoid update(double seconds) {} }"),
        mistake(
            "hook-parameter",
            "cannot take java.awt.Canvas. Import dev.sceneflow.runtime.graphics.Canvas instead",
            "@Scene class A {\n@OnRender //!\nvoid render(java.awt.Canvas canvas) {} }"),
        mistake(
            "hook-parameter",
            "takes float twice",
            "@Scene class A {\n@OnUpdate //!\nvoid update(float a, float b) {} }"),
        mistake(
            "hook-parameter",
            "It may take no parameters",
            "abstract class Base {\n@OnHide //!\nvoid hide(int n) {} } @Scene class A extends Base {} @Scene class B extends Base {}"),
        mistake(
            "definitions",
            "@Scene(definitions",
            "@Scene class A { A(\ndev.sceneflow.runtime.world.SceneState state) {} } //!"),
        mistake(
            "definitions",
            "exactly one parameter @Arg ADefinition",
            "@Scene(definitions = \"world\") //!\nclass A {}"),
        mistake(
            "bad-entrance",
            "Make it a String",
            "@Scene(definitions = \"world\") class A { A(@Arg ADefinition place,\n@Arg(entrance = true) int at) {} } //!"),
        mistake(
            "bad-entrance",
            "must pass the place",
            "@Scene class A { A(\n@Arg(entrance = true) String at) {} } //!"),
        mistake(
            "bad-renew",
            "no group around its target",
            "@SceneGroup class G {} @Scene\n@Transition(to = A.class, renew = G.class) //!\nclass A {}"),
        mistake(
            "bad-renew",
            "Remove preload",
            "@SceneGroup class G {} @Scene(group = G.class)\n@Transition(to = A.class, renew = G.class, preload = true) //!\nclass A {}"),
        mistake(
            "bad-renew",
            "its member A can stay on the stack",
            "@SceneGroup class G {} @Scene(group = G.class) @Transition(to = B.class, kind = TransitionKind.PUSH) class A {} @Scene\n@Transition(to = A.class, renew = G.class) //!\nclass B {}"),
        mistake("name-clash", "a class of yours", "class ANavigator {}\n@Scene //!\nclass A {}"));
  }

  private static Arguments mistake(String code, String text, String source) {
    return Arguments.of(code, text, source);
  }

  @Test
  void oneBuildShowsThemAll() {
    Compiled compiled =
        project(
                """
        @Scene
        @Transition(to = Object.class)
        class A {
          A(ANavigator navigator, long id) { navigator.toObject(); }
          @OnLoad private void load() {}
        }
        @Scene(initial = true) class B {}
        """)
            .compile();

    assertThat(compiled.headlines())
        .containsExactly(
            "error Case.java:2 not-a-scene",
            "error Case.java:4 bad-parameter",
            "error Case.java:5 bad-hook",
            "error Case.java:7 two-initial",
            "error Start.java:1 two-initial");
  }

  @Test
  void gameNeedsAnInitialScene() {
    Compiled compiled =
        new Project(folder)
            .source("game.A", "@Scene class A { A(ANavigator n) {} SceneRegistry registry; }")
            .compile();

    assertThat(compiled.headlines()).containsExactly("error A.java:1 no-initial");
  }

  @Test
  void gameHasOneFailureScene() {
    assertThat(
            project("@Scene(failure = true) class A {}\n@Scene(failure = true) class B {}")
                .compile()
                .headlines())
        .containsExactly("error Case.java:1 two-failure", "error Case.java:2 two-failure");
  }

  @Test
  void missingClassIsLocatedAndHidesNoNavigator() {
    Compiled compiled =
        project(
                """
        @Scene
        @Transition(to = Start.class)
        @Transition(to = Missing.class)
        class A { A(ANavigator navigator,
          Absent service) {} }
        """)
            .compile();

    assertThat(compiled.headlines())
        .containsAtLeast("error Case.java:3 unresolved-type", "error Case.java:5 unresolved-type");
    assertThat(compiled.messages().toString()).doesNotContain("Navigator");
    assertThat(compiled.messages().toString()).doesNotContain("SceneRegistry");
  }

  @Test
  void typesThatOtherPackagesNeedMustBePublic() {
    Compiled compiled =
        project("@Scene\n@Transition(to = other.Far.class)\nclass A {}")
            .source(
                "other.Far",
                "@Scene public class Far { static class Key {} static class Tool {} Far(@Arg Key key,\nTool tool) {} }")
            .compile();

    assertThat(compiled.headlines())
        .containsExactly("error Case.java:2 hidden-type", "error Far.java:2 hidden-type");
  }

  @Test
  void annotationsThatNothingReadsAreWarnings() {
    Compiled compiled =
        project(
                """
        class Forgotten { @OnLoad void load() {} }
        @FromAnywhere abstract class Base { @OnLoad void load() {} }
        @Scene class A { void set(@Arg int n) {} }
        """)
            .compile();

    assertThat(compiled.headlines())
        .containsExactly(
            "warning Case.java:1 stray-annotation",
            "warning Case.java:2 stray-annotation",
            "warning Case.java:3 stray-annotation");
    assertThat(compiled.succeeded()).isTrue();
  }

  @Test
  void manualExplainsEveryCode() throws IOException {
    String manual = Files.readString(Path.of("../docs/errors.md"));

    for (Mistake mistake : Mistake.values()) {
      assertThat(manual).contains("`" + mistake.code() + "`");
    }
  }

  @Test
  void twoMistakesInOneAnnotationBothShow() {
    assertThat(
            project(
                    "@Scene\n@Transition(to = A.class, guard = \"no\", effectMillis = -5)\nclass A {}")
                .compile()
                .headlines())
        .containsExactly("error Case.java:2 bad-timing", "error Case.java:2 missing-guard");
  }

  @Test
  void navigatorOfANamesakeIsNotOnesOwn() {
    Project project =
        project("@Scene class A { A(\nother.ANavigator n) {} }")
            .source("other.A", "@Scene class A {}");
    assertThat(project.compile().headlines()).containsExactly("error Case.java:2 bad-parameter");
  }

  @Test
  void oldSourceLevelIsOneError() {
    Project project =
        new Project(folder)
            .options("--release", "11")
            .source("game.A", "@Scene(initial = true) class A {}");
    assertThat(project.compile().headlines()).containsExactly("error A.java:1 setup");
  }

  @Test
  void moduleThatForgetsTheRuntimeIsOneError() {
    Project project =
        new Project(folder)
            .module("module game { requires dev.sceneflow.annotations; }")
            .bare(
                "game.A",
                "package game; @dev.sceneflow.annotations.Scene(initial = true) class A {}");
    assertThat(project.compile().headlines()).containsExactly("error A.java:1 setup");
  }
}
