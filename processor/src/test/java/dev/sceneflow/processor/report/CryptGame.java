package dev.sceneflow.processor.report;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;

/**
 * A game with places, a guarded door, a global transition, and faults: Credits is unreachable,
 * HighScores goes back from the bottom of the stack, and nothing leaves the dungeon.
 */
final class CryptGame {
  private CryptGame() {}

  static Project in(Path folder) {
    return new Project(folder)
        .source("game.Run", "@SceneGroup class Run {}")
        .source("game.Hud", "@SceneLayer(group = Run.class) class Hud {}")
        .source("game.Toasts", "@SceneLayer(order = 1) class Toasts {}")
        .source("game.Music", "@SceneLayer class Music {}")
        .source("game.LoadScreen", "@Scene class LoadScreen {}")
        .source(
            "game.Splash",
            """
            @Scene(initial = true)
            @Transition(to = Notice.class, kind = TransitionKind.PUSH, afterMillis = 500)
            @Transition(to = Title.class, afterMillis = 2000)
            class Splash {}
            """)
        .source(
            "game.Notice",
            "@Scene(overlay = true) @Back class Notice { Notice(NoticeNavigator go) {} }")
        .source(
            "game.Title",
            """
            @Scene(title = "Main menu") @Exit @Transition(to = Prologue.class)
            class Title { Title(TitleNavigator go) {} }
            """)
        .source(
            "game.Prologue",
            """
            /** Tells how the town fell. */
            @Scene @Transition(to = Play.class, via = LoadScreen.class)
            class Prologue { Prologue(PrologueNavigator go) { go.toPlay(PlayDefinition.CAMP); } }
            """)
        .source(
            "game.Play",
            """
            /** Runs the town and the dungeon. */
            @Scene(group = Run.class, definitions = "world")
            @Transition(to = Play.class, name = "travel")
            @Transition(to = Shop.class, kind = TransitionKind.PUSH, guard = "isDay")
            @Transition(to = GameOver.class)
            class Play {
              Play(@Arg PlayDefinition place) {}
              boolean isDay() { return true; }
            }
            """)
        .source(
            "game.Shop", "@Scene(group = Run.class) @Back class Shop { Shop(ShopNavigator go) {} }")
        .source(
            "game.GameOver",
            """
            @Scene
            @Transition(to = Title.class)
            @Transition(to = HighScores.class)
            @Transition(to = Play.class, name = "retry", renew = Run.class)
            class GameOver { GameOver(GameOverNavigator go) {} }
            """)
        .source(
            "game.HighScores",
            "@Scene\n@Back\nclass HighScores { HighScores(HighScoresNavigator go) {} }")
        .source(
            "game.Crash",
            """
            /** A bug costs a game, and not the high scores. */
            @Scene(failure = true) @Exit class Crash { Crash(CrashNavigator go) {} }
            """)
        .source(
            "game.Console",
            """
            @Scene(overlay = true) @FromAnywhere(kind = TransitionKind.PUSH) @Back
            class Console { Console(ConsoleNavigator go) {} }
            """)
        .source("game.Credits", "@Scene @Exit class Credits { Credits(CreditsNavigator go) {} }")
        .resource(
            "world/town.json", place(trigger("shopDoor", "toShop", ""), door("eastGate", "wilds")))
        .resource(
            "world/wilds.json",
            place(
                door("westGate", "town"),
                door("cryptDoor", "dungeon"),
                trigger("cliff", "toGameOver", "")))
        .resource("world/camp.json", place(door("road", "town")))
        .resource("world/dungeon.json", place());
  }

  private static String place(String... triggers) {
    return "{\"triggers\": [" + String.join(", ", triggers) + "]}";
  }

  private static String door(String id, String place) {
    return trigger(id, "travel", "\"place\": \"" + place + "\"");
  }

  private static String trigger(String id, String transition, String arguments) {
    return """
        {"id": "%s", "center": [0, 0], "size": [1, 1], "transition": "%s", "args": {%s}}"""
        .formatted(id, transition, arguments);
  }
}
