package quest;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.HeadlessGame;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
      play(game);
      play(game, Key.ENTER);
      play(game, Key.TAB);
      play(game, Key.ESCAPE, Key.SPACE, Key.UP);
    }
  }

  private static void play(HeadlessGame game, Key... keys) {
    for (Key key : keys) {
      game.press(key);
      game.settle();
    }
    game.step();
    String stack = game.stack().stream().map(Class::getSimpleName).toList().toString();
    System.out.println((stack + " " + String.join(" ", game.texts())).strip());
  }
}
