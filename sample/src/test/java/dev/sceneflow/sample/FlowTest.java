package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.runtime.testing.TransitionCoverage;
import dev.sceneflow.sample.rules.RuleSet;
import dev.sceneflow.sample.rules.RulesFactory;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.scenes.Adventure;
import dev.sceneflow.sample.scenes.Confirm;
import dev.sceneflow.sample.scenes.Crash;
import dev.sceneflow.sample.scenes.GameOver;
import dev.sceneflow.sample.scenes.Pause;
import dev.sceneflow.sample.scenes.Play;
import dev.sceneflow.sample.scenes.Prologue;
import dev.sceneflow.sample.scenes.SceneRegistry;
import dev.sceneflow.sample.scenes.Settings;
import dev.sceneflow.sample.scenes.Splash;
import dev.sceneflow.sample.scenes.Title;
import dev.sceneflow.sample.scenes.Victory;
import dev.sceneflow.sample.settings.Move;
import dev.sceneflow.sample.ui.Announcements;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays the whole game headless, by input alone. Together, these tests take every transition. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FlowTest {
  private static final TransitionCoverage coverage =
      TransitionCoverage.of(
          SceneRegistry.create(new GameServices(SaveFolder.at(Path.of("unused")))).transitions());

  private final Logger log = Logger.getLogger("dev.sceneflow");
  private RulesFactory rules = RulesFactory.standard();
  private final GameServices services;
  private final HeadlessGame game;
  private final Pilot pilot;

  FlowTest(@TempDir Path saves) {
    services =
        new GameServices(
            SaveFolder.at(saves), (journey, display) -> rules.create(journey, display));
    game =
        HeadlessGame.start(
            SceneRegistry.create(services), services.options().withListener(coverage));
    pilot = new Pilot(game);
  }

  private void startAtTitle() {
    pilot.press(Key.ENTER);
  }

  private void startInTown() {
    startAtTitle();
    pilot.click("Play", "Set out");
  }

  private void walkIntoTheBrambles() {
    pilot.walk(33, 10);
    pilot.walk(29.5, 10);
    game.advance(Duration.ofSeconds(4));
    game.settle();
  }

  private List<String> texts() {
    game.step();
    return game.texts();
  }

  private void plantABugInTheRules() {
    log.setLevel(Level.OFF);
    rules =
        (journey, display) -> {
          throw new IllegalStateException("Planted by the test.");
        };
  }

  @AfterEach
  void close() {
    game.close();
    log.setLevel(null);
  }

  @Test
  void splashLeavesByItself() {

    game.advance(Duration.ofSeconds(1));
    assertThat(game.stack()).containsExactly(Splash.class);
    game.advance(Duration.ofSeconds(2));
    assertThat(game.stack()).containsExactly(Title.class);
  }

  @ParameterizedTest
  @EnumSource
  void gameIsWonUnderEitherRules(RuleSet ruleSet) {
    startAtTitle();
    if (ruleSet == RuleSet.LANTERN) {
      pilot.click("Settings", "Rules", "Back");
    }
    pilot.click("Play", "Set out");
    Tour.win(pilot);
    assertThat(game.stack()).containsExactly(Victory.class);

    pilot.click("Continue");
    assertThat(services.scoreBoard().best()).hasSize(1);
    Score score = services.scoreBoard().best().get(0);
    assertThat(texts())
        .containsAtLeast(ruleSet.label(), score.time(), Integer.toString(score.points()));
  }

  @Test
  void tryingAgainBeginsANewAdventure() {
    startInTown();
    Adventure first = game.group(Adventure.class);
    walkIntoTheBrambles();
    assertThat(game.stack()).containsExactly(GameOver.class);

    pilot.click("Try again", "Set out");
    assertThat(game.stack()).containsExactly(Play.class);
    assertThat(game.group(Adventure.class)).isNotSameInstanceAs(first);
    assertThat(services.scoreBoard().best()).isEmpty();
  }

  @Test
  void gameOverLeadsToTheTitleAndOut() {
    startInTown();
    walkIntoTheBrambles();
    pilot.click("Back to the title", "Quit");

    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void cryptStaysShutWithoutTheKey() {
    startInTown();
    pilot.walk(23.5, 10, 23.5, 7);
    pilot.click("Crypt key");
    assertThat(texts()).contains("That costs more. You have 0 coins.");
    pilot.click("Leave");
    pilot.walk(23.5, 10, 33, 10);
    pilot.fight(24, 10, 24, 5);
    game.advance(Duration.ofSeconds(2));

    assertThat(texts())
        .containsAtLeast("The Wilds", "Locked. The shop in town sells the key for 12 coins.");
  }

  @Test
  void losingTheFocusPauses() {
    startInTown();

    game.loseFocus();
    game.settle();

    assertThat(game.stack()).containsExactly(Play.class, Pause.class).inOrder();
    assertThat(texts()).containsAtLeast("Ashvale", "Paused").inOrder();
  }

  @Test
  void hudShowsOnlyInAPlace_andAnAnnouncementOutlastsOne() {
    startAtTitle();
    pilot.click("Play");
    assertThat(texts()).doesNotContain("0");
    pilot.click("Set out");
    assertThat(texts()).contains("0");

    pilot.walk(30, 10);
    game.layer(Announcements.class).say("Farewell");
    pilot.walk(33, 10);

    assertThat(texts()).containsAtLeast("The Wilds", "Farewell").inOrder();
  }

  @Test
  void givingUpAsksFirst() {
    startInTown();
    pilot.press(Key.ESCAPE);
    pilot.click("Give up");
    assertThat(game.stack()).containsExactly(Play.class, Pause.class, Confirm.class).inOrder();
    pilot.press(Key.ESCAPE);
    assertThat(game.stack()).containsExactly(Play.class, Pause.class).inOrder();
    pilot.click("Give up", "Yes");
    assertThat(game.stack()).containsExactly(Title.class);
  }

  @Test
  void swingIsReboundFromThePauseMenu() {
    startInTown();
    pilot.press(Key.ESCAPE);
    pilot.click("Settings", "Swing");
    pilot.press(Key.W);
    assertThat(texts()).contains("That key is taken. Press another.");
    pilot.press(Key.ENTER);
    assertThat(texts()).containsAtLeast("Swing", "Enter").inOrder();
    pilot.press(Key.ENTER, Key.ESCAPE);
    assertThat(game.stack()).contains(Settings.class);
    pilot.press(Key.ESCAPE, Key.ESCAPE);

    assertThat(game.stack()).containsExactly(Play.class);
    assertThat(services.preferences().controls().buttons(Move.SWING))
        .containsExactly(Key.ENTER, PadButton.A);
  }

  @Test
  void padWorksTheSettings() {
    startAtTitle();
    pilot.press(PadButton.DPAD_UP, PadButton.DPAD_UP, PadButton.A);
    pilot.press(PadButton.A, PadButton.DPAD_DOWN, PadButton.A, PadButton.B);

    assertThat(game.stack()).containsExactly(Title.class);
    assertThat(services.gameWindow().isFullScreen()).isTrue();
    assertThat(services.options().playsEffects()).isFalse();
  }

  @Test
  void restingPointerLeavesTheSelectionAlone() {
    startAtTitle();
    pilot.click("High scores");
    assertThat(texts()).contains("Nobody has brought the ember home yet.");
    pilot.press(Key.ESCAPE, Key.ENTER);

    assertThat(game.stack()).containsExactly(Prologue.class);
  }

  @Test
  void failedPreloadCanBeTriedAgain() {
    plantABugInTheRules();
    startInTown();
    assertThat(texts()).contains("The town could not be loaded. The log says why.");

    rules = RulesFactory.standard();
    pilot.click("Set out");
    assertThat(game.stack()).containsExactly(Play.class);
  }

  @ParameterizedTest
  @CsvSource({"Back to the title, true", "Quit, false"})
  void bugShowsTheFailureScene(String choice, boolean goesOn) {
    startInTown();
    plantABugInTheRules();
    pilot.walk(33, 10);
    assertThat(game.stack()).containsExactly(Crash.class);
    assertThat(texts()).contains("Play threw in its constructor.");

    pilot.click(choice);
    assertThat(game.isRunning()).isEqualTo(goesOn);
  }

  /** A test, and not an {@code @AfterAll}, so that each of the others can be run alone. */
  @Test
  @Order(Integer.MAX_VALUE)
  void theOtherTestsTookEveryTransition() {
    coverage.assertComplete();
  }
}
