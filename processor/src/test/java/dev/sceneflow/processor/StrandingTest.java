package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Flows that would strand a player, as the compiler, the running game's table and a walk see them.
 */
final class StrandingTest {
  private static final String WORLD =
      """
      import dev.sceneflow.runtime.world.*;
      @Scene(initial = true) @Transition(to = Location.class) class Title {
        Title(TitleNavigator navigator) { navigator.toLocation(LocationDefinition.TOWN, "well"); }
      }
      @Scene(definitions = "world") @Transition(to = Location.class, name = "travel") @Exit class Location {
        Location(@Arg LocationDefinition place, @Arg(entrance = true) String at, SceneState state) {
          Game.entered.add(place + " at " + state.entity(at).id());
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Exit abstract class Menu {} @Scene(initial = true) @Transition(to = GameOver.class) class Title extends Menu { %s } @Scene class GameOver extends Menu {}",
        "@Exit @SceneGroup class Menu {} @Scene(initial = true, group = Menu.class) @Transition(to = GameOver.class) class Title { %s } @Scene(group = Menu.class) class GameOver {}"
      })
  void aSharedExitIsNoWayOutWithoutANavigator(String flow) throws Exception {
    String message =
        onlyFinding(
            game(flow.formatted("Title(TitleNavigator n) { n.exit(); n.toGameOver(); }")),
            "dead-end");

    assertThat(message).contains("GameOver takes no navigator, so nothing can fire GameOver.exit.");
    assertThat(message).contains("Fix: ask for a GameOverNavigator");
  }

  @Test
  void norIsItWithANavigatorThatIsNeverAskedForIt() {
    Compiled compiled =
        game("""
        @Exit abstract class Menu {}
        @Scene(initial = true) @Transition(to = GameOver.class) class Title extends Menu { Title(TitleNavigator n) { n.exit(); n.toGameOver(); } }
        @Scene class GameOver extends Menu { GameOver(GameOverNavigator n) {} }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:3 dead-end");
    assertThat(compiled.messages().get(0)).contains("Nothing calls GameOverNavigator.exit().");
  }

  @Test
  void aSharedLoadingScreenDrawsNoFinding_andHidesNone() throws Exception {
    String message =
        onlyFinding(
            game(
                """
        @Scene(initial = true) @Exit @Transition(to = Battle.class, kind = TransitionKind.PUSH, via = Wait.class) @Transition(to = Ending.class, via = Wait.class)
        class Title { Title(TitleNavigator n) { n.toBattle(); n.toEnding(); n.exit(); } }
        @Scene @Back class Battle { Battle(BattleNavigator n) { n.back(); } }
        @Scene class Wait {}
        @Scene @Exit class Ending {}
        """),
            "dead-end");

    assertThat(message).contains("Ending has no way out.");
  }

  @Test
  void aGroupsLayerGivesItsMembersTheGlobalWaysOut_andNoOthers() throws Exception {
    String message =
        onlyFinding(
            game(
                """
        @Scene(initial = true) @FromAnywhere @Exit @Transition(to = Level.class) @Transition(to = Ending.class)
        class Title { Title(TitleNavigator n) { n.toLevel(); n.toEnding(); n.exit(); } }
        @SceneGroup class Run {}
        @SceneLayer(group = Run.class) class Hud { Hud(GlobalNavigator n) { n.toTitle(); } }
        @Scene(group = Run.class) class Level {}
        @Scene @Exit class Ending {}
        """),
            "dead-end");

    assertThat(message).contains("Ending has no way out.");
  }

  @Test
  void aTimedPushIsSpentWhenItsTargetGoesBack() throws Exception {
    String message =
        onlyFinding(
            game(
                """
        @Scene(initial = true) @Transition(to = Login.class, kind = TransitionKind.PUSH, afterMillis = 500) class Splash {}
        @Scene @Back @Exit class Login { Login(LoginNavigator n) { n.back(); n.exit(); } }
        """),
            "dead-end");

    assertThat(message).contains("Splash.toLogin is timed, and fires once a visit.");
  }

  @Test
  void aTimerThatAShorterOneAlwaysBeatsNeverFires() throws Exception {
    String message =
        onlyFinding(
            game(
                """
        @SceneGroup @Transition(to = Title.class, afterMillis = 10_000) class Show {}
        @Scene(initial = true) @Exit @Transition(to = A.class) class Title { Title(TitleNavigator n) { n.exit(); n.toA(); } }
        @Scene(group = Show.class) @Transition(to = B.class, afterMillis = 3000) class A {}
        @Scene(group = Show.class) @Transition(to = A.class, afterMillis = 3000) class B {}
        """),
            "trap");

    assertThat(message)
        .contains("A.toTitle never fires, since the timer of A.toB always comes first.");
  }

  @Test
  void aBeatenTimerThatStrandsNobodyIsUnused() {
    Compiled compiled =
        game("""
        @Scene(initial = true) @Transition(to = End.class, afterMillis = 1)
        @Transition(to = End.class, name = "late", afterMillis = 2) class Title {}
        @Scene class End { @Exit boolean done() { return true; } }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:2 unused-transition");
    assertThat(compiled.messages().get(0)).contains("a shorter timer always beats its own");
  }

  @Test
  void soIsAPolledMethodThatATimerNeverLetsBeAsked() {
    Compiled compiled =
        game("""
        @Scene(initial = true) @Transition(to = Title.class, afterMillis = 0) class Boot {
          @Transition(to = Tutorial.class) boolean firstRun() { return true; }
        }
        @Scene class Title { @Exit boolean done() { return true; } }
        @Scene class Tutorial { @Exit boolean done() { return true; } }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:2 unused-transition");
    assertThat(compiled.messages().get(0)).contains("out of Boot before firstRun() is polled");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Transition(to = Sorry.class, afterMillis = 5000) class Wait {}",
        "class Wait { @Transition(to = Sorry.class) boolean failed() { return false; } }"
      })
  void whatFollowsAFailedPreloadIsUsed_andChecked(String wait) throws Exception {
    Project project =
        game(
            """
            @Scene(initial = true) @Transition(to = Level.class, afterMillis = 0, preload = true) %s
            @Scene class Level { @Exit boolean done() { return false; } }
            @Scene class Sorry {}
            """
                .formatted(wait));
    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:3 dead-end");
    assertThat(compiled.messages().get(0)).contains("Path: Wait (initial) -> Sorry");
    assertThat(project.run("game.Game")).endsWith("walk: passed []");
  }

  @Test
  void butIsNoWayOut() throws Exception {
    Project project =
        game(
            """
        @Scene(initial = true) @Transition(to = B.class, afterMillis = 3000, preload = true)
        @Transition(to = End.class, afterMillis = 10_000) class A {}
        @Scene @Transition(to = A.class, afterMillis = 3000) class B {}
        @Scene class End { @Exit boolean done() { return true; } }
        """);

    assertThat(onlyFinding(project, "trap"))
        .contains("A.toEnd fires only if a preload is given up");
  }

  @Test
  void theFailureSceneCannotCountOnAGameWideLayer() {
    Project project =
        game(
            """
        @Scene(initial = true) @FromAnywhere class Title { @Exit boolean done() { return true; } }
        @SceneLayer class Hotkeys { Hotkeys(GlobalNavigator n) { n.toTitle(); } }
        @Scene(failure = true) class Crash {}
        """);

    assertThat(project.compile().headlines()).containsExactly("warning Flow.java:3 dead-end");
  }

  @Test
  void aPlaceThatGoesBackIsNoTrap_onceItsUnderflowIsAllowed() throws Exception {
    String door = "{triggers: [{center: [3, 3], size: [1, 1], transition: %s}]}";
    Project project =
        game("""
        @Scene(initial = true) @Transition(to = World.class) class Title { Title(TitleNavigator n) { n.toWorld(WorldDefinition.TOWN); } }
        @Scene(definitions = "world", allow = Check.BACK_UNDERFLOW) @Back @Transition(to = World.class, kind = TransitionKind.PUSH, name = "enter")
        @Exit class World { World(@Arg WorldDefinition place) {} }
        """)
            .resource(
                "world/town.json",
                door.formatted(
                    "'enter', args: {place: 'house'}}, {center: [9, 9], size: [1, 1], transition: 'exit'"))
            .resource("world/house.json", door.formatted("'back'"));

    assertThat(project.compile().headlines()).isEmpty();
    assertThat(project.run("game.Game")).isEqualTo("findings:  walk: passed []");
  }

  @Test
  void anExitBehindASpentTimerIsOutOfReach() throws Exception {
    Project project =
        game(
            """
        @Scene(initial = true) @Transition(to = Offer.class, kind = TransitionKind.PUSH, afterMillis = 500)
        @Transition(to = Help.class, kind = TransitionKind.PUSH) class Level { Level(LevelNavigator n) { n.toHelp(); } }
        @Scene @Back @Exit class Offer { Offer(OfferNavigator n) { n.back(); n.exit(); } }
        @Scene @Back class Help { Help(HelpNavigator n) { n.back(); } }
        """);

    assertThat(project.compile().headlines()).containsExactly("warning Flow.java:1 trap");
  }

  @Test
  void aGlobalPushWhoseTargetCanBeReplacedGrowsTheStack() {
    Compiled compiled =
        game("""
        @Scene(initial = true) @Exit class Level { Level(LevelNavigator n, GlobalNavigator g) { n.exit(); g.toPause(); } }
        @Scene @FromAnywhere(kind = TransitionKind.PUSH)
        @Transition(to = Level.class) class Pause { Pause(PauseNavigator n) { n.toLevel(); } }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:3 push-cycle");
    assertThat(compiled.messages().get(0)).contains("Cycle: Level -global push-> Pause -> Level");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Scene(initial = true) class Level { Level(GlobalNavigator g) { g.toPause(); } }",
        "@Scene(initial = true, group = Run.class) class Level {} @SceneGroup class Run { Run(GlobalNavigator g) { g.toPause(); } }"
      })
  void aGlobalPushIsAWayOutForWhoeverTakesTheGlobalNavigator(String level) throws Exception {
    Project project =
        game(level
                + """
        @Scene @FromAnywhere(kind = TransitionKind.PUSH) @Back @Exit class Pause { Pause(PauseNavigator n) { n.back(); n.exit(); } }
        """)
            .options("-Asceneflow.strict=true");

    project.compile().assertSilent();
    assertThat(project.run("game.Game")).isEqualTo("findings:  walk: passed []");
  }

  @Test
  void butNotWhileItsTargetIsBeneath() {
    Compiled compiled =
        game("""
        @Scene(initial = true) class Level { Level(GlobalNavigator g) { g.toPause(); } }
        @Scene @FromAnywhere(kind = TransitionKind.PUSH) @Exit @Transition(to = Help.class, kind = TransitionKind.PUSH) class Pause { Pause(PauseNavigator n) { n.toHelp(); n.exit(); } }
        @Scene class Help { Help(GlobalNavigator g) {} }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:3 dead-end");
    assertThat(compiled.messages().get(0)).contains("is on the stack, as is the case for Pause.");
  }

  @Test
  void aPlaceWithNoDoorIsADeadEndInItsOwnFile_withTheDoorsThatLeadThere() throws Exception {
    Project project =
        world(
            door("gate", "wood", "edge") + ", {center: [9, 9], size: [1, 1], transition: 'exit'}",
            door("hole", "cave", "floor"),
            "");

    String message = onlyFinding(project, "dead-end");

    assertThat(message).contains("cave.json:1:1: Location \"cave\" has no way out.");
    assertThat(message)
        .contains(
            "Path: Title (initial) -> Location \"town\" -door \"gate\"-> Location \"wood\" -door \"hole\"-> Location \"cave\"");
    assertThat(project.report("flow.sarif")).contains("cave.json");
  }

  @Test
  void placesThatOnlyLeadToEachOtherAreATrap() throws Exception {
    Project project =
        world(
            door("gate", "wood", "edge") + ", {center: [9, 9], size: [1, 1], transition: 'exit'}",
            door("hole", "cave", "floor"),
            door("rope", "wood", "edge"));

    assertThat(onlyFinding(project, "trap"))
        .contains("From Location \"cave\" and Location \"wood\" no run reaches an @Exit");
  }

  @Test
  void aWalkEntersEachPlaceWhereADoorLeads() throws Exception {
    Project project =
        world(
            door("gate", "wood", "edge") + ", {center: [9, 9], size: [1, 1], transition: 'exit'}",
            door("hole", "cave", "floor"),
            door("rope", "town", "well"));

    project.compile().assertSilent();
    assertThat(project.run("game.Game"))
        .isEqualTo("findings:  walk: passed [CAVE at floor, TOWN at well, WOOD at edge]");
  }

  @Test
  void aDoorToAnEntranceThatIsNotThereIsAnErrorInItsFile() {
    Compiled compiled =
        world(
                door("gate", "wood", "egde"),
                door("hole", "cave", "floor"),
                door("rope", "town", "well"))
            .compile();

    assertThat(compiled.headlines()).contains("error Flow.java:5 trigger-entrance");
    assertThat(compiled.messages().toString())
        .containsMatch(
            "town.json:1:\\d+: The place \"wood\" has no object with the id \"egde\" to enter at. Did you mean \"edge\"");
  }

  @Test
  void aHalfWrittenSceneGetsOneMessage() {
    Compiled compiled =
        game("""
        @Scene(initial = true) @Transition(to = Level.class) @Exit class Title {}
        @Scene @Transition(to = Title.class) @Exit class Level { Level(LevelNavigator n) { n.exit(); n.toTitle(); } }
        """)
            .compile();

    assertThat(compiled.headlines()).containsExactly("warning Flow.java:1 dead-end");
  }

  @Test
  void renewMakesTheGroupAfresh() throws Exception {
    Project project =
        game("""
      @SceneGroup class Run {
        static int runs;
        int lives = runs++;
        @Transition(to = Level.class, renew = Run.class) boolean lost() { return lives < 3; }
      }
      @Scene(initial = true, group = Run.class) class Level {}
      """)
            .source(
                "game.Play",
                """
      public class Play {
        public static Object run() {
          try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
            game.advance(java.time.Duration.ofSeconds(10));
            return game.group(Run.class).lives;
          }
        }
      }
      """);

    project.compile().assertSilent();
    assertThat(project.run("game.Play")).isEqualTo("3");
  }

  @Test
  void codeThatPassesAWrongEntranceIsToldWhatThePlaceHas() throws Exception {
    Project project =
        world(
                door("gate", "wood", "edge"),
                door("hole", "cave", "floor"),
                door("rope", "town", "well"))
            .source(
                "game.Play",
                """
      public class Play {
        public static Object run() {
          return HeadlessGame.start(SceneRegistry.create().startAtLocation(LocationDefinition.CAVE, "flor"));
        }
      }
      """);
    project.compile();

    assertThat(assertThrows(InvocationTargetException.class, () -> project.run("game.Play")))
        .hasCauseThat()
        .hasMessageThat()
        .contains("has no object with the id \"flor\" to enter at. Did you mean \"floor\"?");
  }

  @Test
  void strictRefusesAStranding_evenWhenOnlyProcessorsRun() {
    Project project =
        game(
            "@Scene(initial = true) @Transition(to = End.class, afterMillis = 1) class Title {} @Scene class End {}");

    assertThat(project.options("-Asceneflow.strict=true", "-proc:only").compile().succeeded())
        .isFalse();
  }

  /** The one warning of a compile, which the game's own table and a walk must have too. */
  private static String onlyFinding(Project project, String code) throws Exception {
    Compiled compiled = project.compile();
    assertThat(compiled.succeeded()).isTrue();
    assertThat(compiled.headlines()).hasSize(1);
    assertThat(compiled.headlines().get(0)).matches("warning \\S+ " + code);
    String message = compiled.messages().get(0).replaceAll("\n +", "\n");
    String text = message.replaceFirst(".*?] (\\S+:1:1: )?", "");
    assertThat(project.run("game.Game").replaceAll("\n +", "\n"))
        .startsWith(
            "findings: [sceneflow:"
                + code
                + "] "
                + text
                + " walk: The walk found 1 problem:\n- "
                + text);
    return message;
  }

  private Project world(String town, String wood, String cave) {
    String place =
        "{objects: [{id: 'rock', position: [5, 5]}, {id: '%s', position: [0, 0]}], triggers: [%s]}";
    return game(WORLD)
        .resource("world/town.json", place.formatted("well", town))
        .resource("world/wood.json", place.formatted("edge", wood))
        .resource("world/cave.json", place.formatted("floor", cave));
  }

  private static String door(String id, String place, String at) {
    return "{id: '%s', center: [3, 3], size: [1, 1], transition: 'travel', args: {place: '%s', at: '%s'}}"
        .formatted(id, place, at);
  }

  private Project game(String flow) {
    return new Project(folder)
        .options("-Asceneflow.check.cycle=off")
        .source("game.Flow", flow)
        .source(
            "game.Game",
            """
        import dev.sceneflow.model.*;
        public class Game {
          static final Set<String> entered = new TreeSet<>();
          public static Object run() {
            String text = "findings: ";
            for (Finding found : SceneRegistry.create().transitions().check(CheckPolicy.defaults().with(Check.CYCLE, Severity.OFF))) text += found.message();
            try {
              FlowWalk.of(SceneRegistry::create).everyTransition();
              return text + " walk: passed " + entered;
            } catch (AssertionError e) {
              return text + " walk: " + e.getMessage();
            }
          }
        }
        """);
  }
}
