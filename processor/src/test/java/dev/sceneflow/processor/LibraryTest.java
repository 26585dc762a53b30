package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.processor.support.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenes in other jars and modules. */
final class LibraryTest {
  @TempDir Path folder;

  private Project library() {
    return new Project(folder.resolve("library"))
        .lenient()
        .options("-Xlint:all,-exports")
        .options("-Asceneflow.library=true")
        .source(
            "menus.Settings",
            "@Scene(group = Menus.class) @Back @Transition(to = Keys.class) public final class Settings { Settings(@Arg String tab, Random dice, SettingsNavigator n) {} }")
        .source(
            "menus.Keys",
            "@Scene @Back final class Keys { Keys(KeysNavigator n) {} @OnLoad void load() {} }")
        .source("menus.Menus", "@SceneGroup final class Menus {}")
        .source("menus.Spare", "@Scene final class Spare {}")
        .source(
            "menus.Crash",
            "@Scene(failure = true) @Exit final class Crash { Crash(SceneFailure failure, CrashNavigator n) {} }");
  }

  private Project game(Project library, String kind) {
    return new Project(folder.resolve("game"))
        .options("-Xlint:all")
        .uses(library.classes())
        .resource("game/data/hello.txt", "hello")
        .source(
            "game.Title",
            """
            @Scene(initial = true) @Exit
            @Transition(to = menus.Settings.class, kind = TransitionKind.%s)
            final class Title {
              Title(TitleNavigator navigator) { navigator.toSettings("sound"); Runnable quit = navigator::exit; }
              @OnLoad void load(SceneScope scope) { scope.bytes("game/data/hello.txt"); }
            }
            """
                .formatted(kind))
        .source(
            "game.Main",
            """
            public final class Main {
              private Main() {}
              public static void main(String[] args) { System.out.print(run()); }
              public static Object run() {
                SceneRegistry registry = SceneRegistry.create(Random::new);
                try (HeadlessGame game = HeadlessGame.start(registry)) {
                  game.settle();
                  return game.stack() + " " + registry.transitions().scenes();
                }
              }
            }
            """);
  }

  private static final String PLAYED =
      "[class game.Title, class menus.Settings] [game.Title, menus.Crash, menus.Keys, menus.Settings]";

  @Test
  void gameReusesTheBindingsThatItReaches() throws Exception {
    Project library = library();
    library.compile().assertSilent();
    Project game = game(library, "PUSH");

    game.compile().assertSilent();

    assertThat(Files.exists(library.generated().resolve("menus/SceneRegistry.java"))).isFalse();
    assertThat(Files.exists(game.generated().resolve("menus"))).isFalse();
    assertThat(game.generated("game.TitleNavigator")).contains("toSettings(String tab)");
    assertThat(game.report("flow.json")).contains("menus.Keys");
    assertThat(game.run("game.Main")).isEqualTo(PLAYED);
  }

  @Test
  void gameChecksTheWholeFlow() {
    Project library = library();
    library.compile().assertSilent();

    assertThat(game(library, "REPLACE").compile().headlines())
        .contains("error Title.java:2 back-underflow");
  }

  @Test
  void libraryThatWasNotProcessedIsAnError() {

    Project plain =
        new Project(folder.resolve("plain"))
            .processors(() -> List.of(new OptionsProcessor()))
            .source(
                "menus.Settings",
                "@Scene @Back public class Settings { Settings(@Arg String tab) {} }");
    plain.compile().assertSilent();

    assertThat(game(plain, "PUSH").compile().headlines())
        .containsExactly("error Title.java:1 library");
  }

  @Test
  void libraryHasNoGlobalNavigator() {
    assertThat(
            library()
                .source("menus.Spare", "@Scene final class Spare { Spare(GlobalNavigator g) {} }")
                .compile()
                .headlines())
        .contains("error Spare.java:1 no-global-navigator");
  }

  @Test
  void libraryLeavesItsPlacesForAGameToName() {
    Project library =
        new Project(folder.resolve("library"))
            .options("-Asceneflow.library=true")
            .resource("world/town.json", "{}")
            .source(
                "land.Land",
                "@Scene(definitions = \"world\") public final class Land { Land(@Arg LandDefinition place) {} }");

    library.compile().assertSilent();
  }

  @Test
  void modulesRunWithoutOpens() throws Exception {
    Project library =
        library().module("module menus { requires dev.sceneflow.runtime; exports menus; }");
    library.compile().assertSilent();
    Project game =
        game(library, "PUSH")
            .module("module game { requires dev.sceneflow.runtime; requires menus; }");
    game.compile().assertSilent();
    String modulePath =
        Stream.concat(Stream.of(game.classes(), library.classes()), Project.runtime().stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-p",
                modulePath,
                "-m",
                "game/game.Main")
            .redirectErrorStream(true)
            .start();

    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8)).endsWith(PLAYED);
    assertThat(java.waitFor()).isEqualTo(0);
  }

  @Test
  void moduleMustExportTheScenesThatTheGameReaches() {
    Project library =
        library()
            .module("module menus { requires dev.sceneflow.runtime; exports menus; }")
            .source("menus.Keys", "@Scene @Transition(to = inner.Hidden.class) final class Keys {}")
            .source("inner.Hidden", "@Scene @Back public final class Hidden {}");
    library.compile().assertSilent();

    assertThat(
            game(library, "PUSH")
                .module("module game { requires dev.sceneflow.runtime; requires menus; }")
                .compile()
                .messages()
                .toString())
        .contains("Add \"exports inner;\" to the module menus");
  }

  @Test
  void ecjReadsLibrariesToo() throws Exception {
    Project library = library();
    library.compile().assertSilent();
    Project game = game(library, "PUSH");
    assertThat(game.compileWithEcj()).isEmpty();
    assertThat(game.run("game.Main")).isEqualTo(PLAYED);
  }

  @Test
  void aLibrarysLayersJoinTheGame_thoseOfAGroupOnlyWithIt() throws Exception {
    Project library =
        library()
            .source("menus.Music", "@SceneLayer final class Music {}")
            .source("menus.Hints", "@SceneLayer(group = Menus.class) final class Hints {}")
            .source("menus.Unused", "@SceneGroup final class Unused {}")
            .source("menus.Gauges", "@SceneLayer(group = Unused.class) final class Gauges {}");
    library.compile().assertSilent();
    Project game = game(library, "PUSH");

    game.compile().assertSilent();

    assertThat(game.run("game.Main")).isEqualTo(PLAYED);
    assertThat(game.report("flow.json")).containsMatch("(?s)menus.Hints.*menus.Music");
    assertThat(game.report("flow.json")).doesNotContain("Gauges");
  }

  @Test
  void aLibraryMayBeOneLayer() {
    Project library =
        new Project(folder.resolve("library"))
            .options("-Asceneflow.library=true")
            .source("fps.Meter", "@SceneLayer final class Meter {}");
    library.compile().assertSilent();
    Project game =
        new Project(folder.resolve("game"))
            .uses(library.classes())
            .source("game.Title", "@Scene(initial = true) final class Title {}");

    game.compile().assertSilent();

    assertThat(game.generated("game.SceneRegistry")).contains("wiring.layer(new Meter_Binding())");
  }
}
