package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.runtime.testing.HeadlessGame;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays the whole game headless, by input alone. Together, these tests take every transition. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FlowTest {
  private final Set<TransitionInfo> taken = new HashSet<>();
  private final Set<String> testsRun = new HashSet<>();
  private final List<SceneFailure> failures = new ArrayList<>();
  private GameServices services;
  private HeadlessGame game;
  private Pilot pilot;

  /** Every game starts here. */
  private void start(GameServices with) {
    services = with;
    FlowListener recorder =
        new FlowListener() {
          @Override
          public void onTransition(TransitionInfo transition) {
            taken.add(transition);
          }

          @Override
          public void onFailure(SceneFailure failure) {
            failures.add(failure);
          }
        };
    game =
        HeadlessGame.start(
            SceneRegistry.create(services), services.options().withListener(recorder));
    pilot = new Pilot(game);
  }

  private void startAtTitle() {
    start(new GameServices());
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

  @AfterEach
  void close(org.junit.jupiter.api.TestInfo test) {
    testsRun.add(test.getTestMethod().orElseThrow().getName());
    game.close();
    List<SceneFailure> unexpected = List.copyOf(failures);
    failures.clear();
    assertThat(unexpected).isEmpty();
  }

  @Test
  void splashLeavesByItself() {
    start(new GameServices());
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
  void bugShowsTheFailureSceneAndTheGameGoesOn() {
    start(
        new GameServices(
            (journey, display) -> {
              if (journey.coins() > 0) {
                throw new IllegalStateException("Planted by the test.");
              }
              return RulesFactory.standard().create(journey, display);
            }));
    pilot.press(Key.ENTER);
    pilot.click("Play", "Set out");
    pilot.walk(26.5, 10, 26.5, 14.5, 26.5, 10, 33, 10);
    assertThat(game.stack()).containsExactly(Crash.class);
    assertThat(failures.remove(0).scene()).isEqualTo(Play.class);
    pilot.click("Back to the title");
    assertThat(game.stack()).containsExactly(Title.class);
  }
}
