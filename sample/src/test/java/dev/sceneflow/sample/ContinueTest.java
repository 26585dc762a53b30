package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.sample.rules.RuleSet;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.scenes.Play;
import dev.sceneflow.sample.scenes.SceneRegistry;
import dev.sceneflow.sample.settings.Preferences;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays in several sittings, with one folder of saves. */
class ContinueTest {
  @TempDir Path folder;
  private GameServices services;
  private HeadlessGame game;
  private Pilot pilot;

  @BeforeEach
  void launch() {
    services = new GameServices(SaveFolder.at(folder));
    game = HeadlessGame.start(SceneRegistry.create(services), services.options());
    pilot = new Pilot(game);
    pilot.press(Key.ENTER);
    game.step();
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void continueResumesOnTheSameSpotWithTheSameCoins() {
    pilot.click("Play", "Set out");
    pilot.fight(17, 15.5, 4, 15.5, 26.5, 15.2, 26.5, 10, 33, 10);
    pilot.walk(5, 10);
    Vector3fc spot = new Vector3f(game.current(Play.class).hero().position());
    pilot.press(Key.ESCAPE);

    close();
    launch();
    pilot.click("Continue");

    assertThat(game.stack()).containsExactly(Play.class);
    assertThat(game.current(Play.class).hero().position()).isEqualTo(spot);
    assertThat(game.texts()).containsAtLeast("The Wilds", "2");
  }

  @Test
  void eachDoorSaves() {
    pilot.click("Play", "Set out");
    pilot.walk(33, 10);

    assertThat(services.saveFolder().read("adventure").snapshot().orElseThrow().toJson())
        .contains("\"wilds\"");
  }

  @Test
  void scoresAndSettingsOutlastTheAdventure() {
    pilot.click("Settings", "Rules", "Back", "Play", "Set out");
    Tour.win(pilot);
    services.preferences().rebindSwing(Key.X);
    List<Score> best = services.scoreBoard().best();

    close();
    launch();

    assertThat(game.texts()).doesNotContain("Continue");
    assertThat(best).hasSize(1);
    assertThat(services.scoreBoard().best()).isEqualTo(best);
    assertThat(services.preferences().choices())
        .isEqualTo(new Preferences.Choices(RuleSet.LANTERN, false, Key.X));
  }
}
