package dev.sceneflow.sample;

import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.sample.play.Hero;
import dev.sceneflow.sample.scenes.Play;
import java.util.List;

/** Plays a headless game as a player would: by input alone. */
final class Pilot {
  private static final float NEAR = 0.1f;
  private static final int MOST_FRAMES_TO_A_POINT = 600;
  private static final List<Key> ARROWS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN);

  private final HeadlessGame game;

  Pilot(HeadlessGame game) {
    this.game = game;
  }

  /** Taps each button, and waits for what comes of it. */
  void press(Button... buttons) {
    for (Button button : buttons) {
      game.press(button);
      game.settle();
    }
  }

  /** Clicks each label, and waits for what comes of it. */
  void click(String... labels) {
    for (String label : labels) {
      game.step();
      game.click(label);
      game.settle();
    }
  }

  /** Walks to each x and y in turn, and stops early if that leads to another scene or place. */
  void walk(double... route) {
    walk(false, route);
  }

  /** Like {@link #walk}, and swings all the way. */
  void fight(double... route) {
    walk(true, route);
  }

  private void walk(boolean swinging, double... route) {
    Play play = game.current(Play.class);
    for (int i = 0; i < route.length; i += 2) {
      for (int frame = 0; isOnTop(play) && steer(play.hero(), route[i], route[i + 1]); frame++) {
        if (frame == MOST_FRAMES_TO_A_POINT) {
          throw new IllegalStateException("Stuck on the way to " + route[i] + ", " + route[i + 1]);
        }
        if (swinging) {
          game.press(Key.SPACE);
        }
        game.settle();
        ARROWS.forEach(game::release);
      }
    }
    game.settle();
  }

  /** Holds the arrows that lead to a point, and returns whether any was needed. */
  private boolean steer(Hero hero, double x, double y) {
    double dx = x - hero.position().x();
    double dy = y - hero.position().y();
    if (Math.abs(dx) > NEAR) {
      game.hold(dx < 0 ? Key.LEFT : Key.RIGHT);
    }
    if (Math.abs(dy) > NEAR) {
      game.hold(dy < 0 ? Key.UP : Key.DOWN);
    }
    return Math.abs(dx) > NEAR || Math.abs(dy) > NEAR;
  }

  private boolean isOnTop(Play play) {
    return game.current(Object.class) == play;
  }
}
