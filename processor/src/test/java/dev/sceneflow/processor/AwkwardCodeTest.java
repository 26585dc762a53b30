package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Legal Java that careless generated code would choke on. */
final class AwkwardCodeTest {
  @TempDir Path folder;

  private Project awkwardNames() {
    Project project =
        new Project(folder)
            .lenient()
            .options("-Asceneflow.check.trap=off")
            .source(
                "a.Menu",
                "@dev.sceneflow.annotations.Scene(initial = true, title = \"\\\"$L \\\\u0022 */ \\n 日本\") @Transition(to = b.Menu.class) @FromAnywhere public final class Menu { Menu(MenuNavigator n, a.Store one, b.Store two, java.util.List<Integer> three, java.util.List<Long> four, Wait five, Default six, java.lang.Character seven) {} public interface Wait {} public interface Default {} }")
            .source(
                "b.Menu",
                "@Scene @FromAnywhere @Transition(to = a.Menu.class) public final class Menu { Menu(MenuNavigator n, a.GlobalNavigator g, @Arg int requests, @Arg int wiring, @Arg Object onResult) {} }")
            .source("a.Store", "public interface Store {}")
            .source("b.Store", "public interface Store {}")
            .source(
                "b.Outer",
                "final class Outer { @Scene(entry = true) record Nested(@Arg Tree tree, @Arg List<String>[] lists, NestedNavigator n) {} record Tree(Tree left, List<String> leaves, Object any) {} }");
    for (String name :
        List.of(
            "Scene",
            "List",
            "Outcome",
            "String",
            "Override",
            "Visit",
            "Services",
            "Registry",
            "Character",
            "Throwable",
            "Price$")) {
      project.source(
          "a." + name,
          "@dev.sceneflow.annotations.Scene(entry = true) @Exit final class %1$s { %1$s(%1$sNavigator n, @Arg java.lang.String s) {} @OnLoad void load() {} }"
              .formatted(name));
    }
    return project;
  }

  @Test
  void namesMayClashWithAnything() {
    Project project = awkwardNames().pedantic();

    project.compile().assertSilent();

    String registry = project.generated("a.SceneRegistry");
    for (String method :
        List.of(
            "aStore()",
            "bStore()",
            "listOfInteger()",
            "listOfLong()",
            "waitService()",
            "defaultService()",
            "toAMenu()",
            "startAtBMenu(")) {
      assertThat(registry).contains(method);
    }
  }

  @Test
  void namesMayClashUnderEcjToo() {
    assertThat(awkwardNames().compileWithEcj()).isEmpty();
  }

  @Test
  void unnamedPackageWorksAlone() {
    Project project =
        new Project(folder)
            .lenient()
            .source(
                "Title",
                "@Scene(initial = true) @Exit final class Title { Title(TitleNavigator n, Random dice) {} }");
    project.compile().assertSilent();

    project.options("-Asceneflow.package=game");
    assertThat(project.compile().headlines()).contains("error Title.java:1 hidden-type");
  }

  @Test
  void nestedScenesOfOneNameClash() {
    Compiled compiled =
        new Project(folder)
            .lenient()
            .source("game.A", "class A { @Scene(initial = true) static class Menu {} }")
            .source("game.B", "class B {\n@Scene(entry = true) static class Menu {} }")
            .compile();

    assertThat(compiled.headlines()).containsExactly("error B.java:2 name-clash");
  }

  @Test
  void aGenericResultRaisesNoWarningInItsCallback() {
    new Project(folder)
        .lenient()
        .pedantic()
        .source(
            "game.Title",
            """
            @Scene(initial = true)
            @Transition(to = Pick.class, kind = TransitionKind.PUSH)
            @Transition(to = Sort.class, kind = TransitionKind.PUSH)
            final class Title {
              Title(TitleNavigator navigator) {
                navigator.toPick(picked -> picked.ifPresent(entry -> entry.getKey()));
                navigator.toSort(piles -> {});
              }
            }
            """)
        .source(
            "game.Pick",
            "@Scene @Back(result = Map.Entry.class) final class Pick { Pick(PickNavigator n) { n.back(Map.entry(1, 2)); } }")
        .source("game.Sort", "@Scene @Back(result = List[].class) final class Sort {}")
        .compile()
        .assertSilent();
  }

  @Test
  void deprecatedAndRawCodeRaisesNoWarning() {
    new Project(folder)
        .lenient()
        .pedantic()
        .source(
            "game.Old",
            "@Deprecated(forRemoval = true) public final class Old { private Old() {} }")
        .source("game.Point", "record Point(int x) { @Deprecated Point {} }")
        .source(
            "game.Title",
            """
            @Deprecated @SuppressWarnings({"removal", "rawtypes"})
            @Scene(initial = true) @Transition(to = Level.class, guard = "open") final class Title {
              @Deprecated Title(TitleNavigator n, Old old, List raw) {}
              @Deprecated(forRemoval = true) boolean open() { return true; }
            }
            """)
        .source(
            "game.Level",
            """
            @SuppressWarnings({"removal", "rawtypes"}) @Scene final class Level {
              Level(@Arg Old old, @Arg Map raw) {}
              @Deprecated @OnUpdate void update() throws Exception {}
            }
            """)
        .source("game.Spot", "@Scene(entry = true) final class Spot { Spot(@Arg Point point) {} }")
        .compile()
        .assertSilent();
  }

  @Test
  void inheritedHooksRunOnceInOrderAcrossPackages() throws Exception {
    Project project =
        new Project(folder)
            .lenient()
            .pedantic()
            .source(
                "game.Root",
                "public abstract class Root { public static final List<String> LOG = new ArrayList<>(); protected Root() {} @OnLoad void root() { LOG.add(\"root\"); } }")
            .source(
                "engine.Base",
                """
            public abstract class Base<T> extends game.Root {
              protected Base() {}
              @OnLoad void load(SceneScope scope) { LOG.add("base"); }
              @OnLoad protected void overridden() { LOG.add("never"); }
              @OnUnload protected void unload() { LOG.add("base gone"); }
              @Exit boolean done() { return true; }
            }
            """)
            .source(
                "game.Mixin",
                "interface Mixin { @OnLoad default void mixin() { Root.LOG.add(\"mixin\"); } }")
            .source(
                "game.Title",
                """
            @Scene(initial = true) final class Title extends engine.Base<String> implements Mixin {
              @OnLoad void load(SceneScope scope) { LOG.add("own"); }
              @OnLoad @Override protected void overridden() { LOG.add("override"); }
              @OnUnload void gone() { LOG.add("own gone"); }
            }
            """)
            .source(
                "game.Main",
                """
            public final class Main {
              private Main() {}
              public static Object run() {
                try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
                  game.settle();
                }
                return Root.LOG;
              }
            }
            """);

    project.compile().assertSilent();

    assertThat(project.run("game.Main"))
        .isEqualTo("[root, base, override, mixin, own, own gone, base gone]");
  }

  @Test
  void argumentMayMentionNavigatorsThatDependOnIt() {
    new Project(folder)
        .lenient()
        .pedantic()
        .source(
            "game.A",
            "@Scene(entry = true) @Transition(to = A.class) final class A { A(@Arg List<? extends ANavigator> earlier) {} }")
        .source("game.Title", "@Scene(initial = true) final class Title {}")
        .compile()
        .assertSilent();
  }

  @Test
  void namesMayBeInAnyScript() {
    assumeTrue(
        "UTF-8".equals(System.getProperty("sun.jnu.encoding")),
        "File names are not in UTF-8 here.");
    new Project(folder)
        .lenient()
        .pedantic()
        .source(
            "jeu.Écran",
            "@Scene(initial = true) @Transition(to = 場面.class) final class Écran { Écran(ÉcranNavigator n) { n.to場面(1); } }")
        .source("jeu.場面", "@Scene final class 場面 { 場面(@Arg int 数) {} }")
        .compile()
        .assertSilent();
  }
}
