package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles games and plays them. */
final class GeneratedGameTest {
  @TempDir Path folder;

  @Test
  void navigatorsCarryArgumentsResultsAndServices() throws Exception {
    Project project =
        new Project(folder)
            .pedantic()
            .options("-Asceneflow.check.cycle=off")
            .source(
                "game.Title",
                """
            @Scene(initial = true)
            @Transition(to = Level.class, effect = Effect.SLIDE_LEFT, effectMillis = 100)
            @Exit
            public final class Title {
              final TitleNavigator navigator;
              Title(TitleNavigator navigator) { this.navigator = navigator; }
              @OnUpdate void update(Input input) {
                if (input.pressed(Key.ENTER)) navigator.toLevel(3, new Level.Spawn(1, Level.Side.LEFT));
                if (input.pressed(Key.Q)) navigator.exit();
              }
            }
            """)
            .source(
                "game.Match",
                """
            @SceneGroup
            @Transition(to = Confirm.class, kind = TransitionKind.PUSH, guard = "open")
            final class Match {
              final List<String> log;
              boolean over;
              Match(List<String> log) { this.log = log; }
              @OnLoad void load(SceneScope scope) { log.add("match"); }
              @OnUnload void unload() { log.add("match over"); }
              boolean open() { return true; }
              @Transition(to = Title.class, kind = TransitionKind.RESET) boolean lost() { return over; }
            }
            """)
            .source(
                "game.Level",
                """
            @Scene(group = Match.class)
            public final class Level {
              enum Side { LEFT, RIGHT }
              record Spawn(int x, Side side) {}
              private final LevelNavigator navigator;
              private final Match match;
              Level(@Arg int number, LevelNavigator navigator, @Arg Spawn spawn, Match match, GlobalNavigator global) {
                this.navigator = navigator;
                this.match = match;
                match.log.add(number + " " + spawn);
              }
              @OnInput void pressed(InputEvent.Pressed event) {
                navigator.toConfirm(new String[] {"yes", "no"}, answer -> {
                  match.log.add("answer " + answer);
                  match.over = true;
                });
              }
            }
            """)
            .source(
                "game.Confirm",
                """
            @Scene(overlay = true)
            @Back(result = String.class)
            @FromAnywhere(kind = TransitionKind.PUSH)
            record Confirm(@Arg String[] choices, ConfirmNavigator navigator) {
              @OnShow void show() { navigator.back(choices[1]); }
            }
            """)
            .source(
                "game.Main",
                """
            public final class Main {
              private Main() {}
              public static Object run() {
                List<String> log = new ArrayList<>();
                SceneRegistry registry = SceneRegistry.create(() -> log);
                try (HeadlessGame game = HeadlessGame.start(registry)) {
                  for (Key key : List.of(Key.ENTER, Key.SPACE)) {
                    game.settle();
                    game.press(key);
                    game.step();
                    game.settle();
                  }
                  game.step();
                  game.settle();
                  log.add(game.stack().toString());
                  registry.globalNavigator().toConfirm(new String[] {"a", "b"}, answer -> log.add("global " + answer));
                  game.settle();
                }
                try (HeadlessGame game = HeadlessGame.start(registry.startAtLevel(7, null))) {
                  game.settle();
                }
                return String.join("; ", log);
              }
            }
            """);

    project.compile().assertSilent();

    assertThat(project.run("game.Main"))
        .isEqualTo(
            "match; 3 Spawn[x=1, side=LEFT]; answer Optional[no]; match over; [class game.Title]; global Optional[b]; match; 7 null; match over");
  }
}
