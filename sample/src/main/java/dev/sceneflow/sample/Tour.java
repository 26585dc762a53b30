package dev.sceneflow.sample;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.scenes.SceneRegistry;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;

/** A script that plays the game from its splash to its exit, for a machine with no display. */
final class Tour {
  private Tour() {}

  /** Plays it, and prints each transition. */
  static void run(PrintStream out) throws IOException {
    // The player's own saves are neither read nor touched.
    SaveFolder saves = SaveFolder.at(Files.createTempDirectory("ember"));
    GameServices services = new GameServices(saves);
    FlowListener printer =
        new FlowListener() {
          @Override
          public void onTransition(TransitionInfo transition) {
            out.printf("  %-24s %s%n", transition, describe(transition));
          }

          @Override
          public void onRefusal(TransitionInfo transition, Outcome outcome) {
            out.printf("  %-24s refused: %s%n", transition, outcome);
          }
        };
    GameOptions options = services.options().withListener(printer);
    try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create(services), options)) {
      Pilot pilot = new Pilot(game);
      pilot.press(Key.ENTER);
      pilot.click("Settings", "Back", "Play", "Set out");
      pilot.press(Key.ESCAPE);
      pilot.click("Give up", "No", "Resume");
      win(pilot);
      pilot.click("Continue", "Back", "Quit");
    }
    saves.slots().forEach(saves::delete);
    Files.delete(saves.path());
    Score score = services.scoreBoard().best().get(0);
    out.println("The tour won " + score.points() + " points, in " + score.time() + " of play.");
  }

  private static String describe(TransitionInfo transition) {
    String target =
        transition.to().map(name -> " " + name.substring(name.lastIndexOf('.') + 1)).orElse("");
    return transition.kind() + target;
  }

  /** Goes from the start of an adventure to its victory. */
  static void win(Pilot pilot) {
    // Two coins in town, and out by the east gate.
    pilot.fight(17, 15.5, 4, 15.5, 26.5, 15.2, 26.5, 10, 33, 10);
    // Ten more in the wilds, with a try at the locked door.
    pilot.fight(5, 10, 5, 5.5, 9, 4, 13, 5.5, 13, 10, 20.5, 10, 20.5, 7, 24, 7, 24, 5, 24, 6.5);
    pilot.fight(28, 6.5, 27, 13.5, 23, 15.5, 17, 15.9, 11, 15.5, 7, 13, 7, 10, -1, 10);
    pilot.fight(23.5, 10, 23.5, 7);
    pilot.click("Crypt key", "Leave");
    pilot.fight(23.5, 10, 33, 10);
    pilot.fight(24, 10, 24, 4);
    pilot.fight(16, 15, 4.5, 15, 4.5, 4.8, 16, 4.8, 16, 9.5, 23.2, 9.5, 23.2, 15, 28.7, 15);
    pilot.fight(28.7, 4.8, 23, 4.8);
  }
}
