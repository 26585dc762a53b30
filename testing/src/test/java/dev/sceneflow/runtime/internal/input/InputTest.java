package dev.sceneflow.runtime.internal.input;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.HalfAxis;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class InputTest extends FlowFixture {
  private enum Move implements Action {
    JUMP,
    LEFT
  }

  private final Controls controls =
      new Controls()
          .bind(Move.JUMP, Key.SPACE, MouseButton.LEFT, PadButton.A)
          .bind(Move.LEFT, HalfAxis.negative(PadAxis.LEFT_X));
  private final List<InputEvent> events = new ArrayList<>();

  @BeforeEach
  void play() {
    flow.push(Title.class, Pause.class);
    flow.back(Pause.class);
    script.on("Title.load", title -> title.scope().controls(controls));
    script.on("*.input", scene -> events.add(scene.event));
    start();
  }

  @Test
  void aTapInsideOneFrameCountsOnce() {
    game.press(Key.A);
    assertThat(frame().pressed(Key.A)).isTrue();
    assertThat(top().input.released(Key.A)).isTrue();
    assertThat(top().input.down(Key.A)).isFalse();
    assertThat(frame().pressed(Key.A)).isFalse();
  }

  @Test
  void neitherThePressThatOpensASceneNorItsRepeatClosesIt() {
    script.on(
        "*.update",
        scene -> {
          if (scene.input.pressed(Key.ESCAPE)) {
            scene.go(scene instanceof Title ? "toPause" : "back");
          }
        });
    game.hold(Key.ESCAPE);
    for (int i = 0; i < 10; i++) {
      game.step();
      game.post(new InputEvent.Repeated(Key.ESCAPE));
    }
    game.release(Key.ESCAPE);
    game.settle();
    assertThat(events).containsExactly(new InputEvent.Pressed(Key.ESCAPE));
    game.press(Key.ESCAPE);
    game.settle();
    assertThat(heard.transitions).containsExactly("Title.toPause", "Pause.back").inOrder();
  }

  @Test
  void theKeyThatOpensASceneTypesNothingInIt() {
    game.hold(Key.T);
    game.type("t");
    assertThat(frame().text()).isEqualTo("t");
    go("toPause");
    events.clear();
    for (int i = 0; i < 5; i++) {
      repeat(Key.T, "t");
      assertThat(frame().text()).isEmpty();
    }
    assertThat(events).isEmpty();

    repeat(Key.T, "t");
    game.hold(Key.O);
    game.type("o");
    repeat(Key.O, "o");
    game.release(Key.T);
    game.hold(Key.T);
    game.type("t");
    repeat(Key.T, "t");
    assertThat(frame().text()).isEqualTo("oott");
  }

  @Test
  void textThatComesWithNoKeyIsHeardWhileAnUnheardKeyIsHeld() {
    game.hold(Key.LEFT_SHIFT);
    game.step();
    go("toPause");
    repeat(Key.LEFT_SHIFT, "");
    game.step();
    game.type("猫");
    assertThat(frame().text()).isEqualTo("猫");
  }

  @Test
  void aKeyReleasedUnderAnOverlayIsUpOnReturn() {
    game.hold(Key.SPACE);
    game.step();
    go("toPause");
    game.release(Key.SPACE);
    game.step();
    events.clear();
    go("back");
    assertThat(frame().down(Move.JUMP)).isFalse();
    assertThat(events)
        .containsExactly(
            new InputEvent.Released(Key.SPACE), new InputEvent.ActionReleased(Move.JUMP));
  }

  @Test
  void losingTheFocusReleasesButtonsAndAxes() {
    game.hold(Key.A);
    game.moveAxis(PadAxis.LEFT_X, -1);
    assertThat(frame().down(Move.LEFT)).isTrue();
    game.loseFocus();
    assertThat(frame().down(Key.A)).isFalse();
    assertThat(top().input.released(Move.LEFT)).isTrue();
  }

  @Test
  void anActionLastsWhileAnyOfItsButtonsIsHeld() {
    game.hold(Key.SPACE);
    assertThat(frame().pressed(Move.JUMP)).isTrue();
    game.hold(PadButton.A);
    game.release(Key.SPACE);
    assertThat(frame().pressed(Move.JUMP)).isFalse();
    assertThat(top().input.down(Move.JUMP)).isTrue();
    game.release(PadButton.A);
    assertThat(frame().released(Move.JUMP)).isTrue();
  }

  @Test
  void aRebindingTakesEffectAtOnce() {
    controls.rebind(Move.JUMP, Key.W);
    game.press(Key.SPACE);
    assertThat(frame().pressed(Move.JUMP)).isFalse();
    game.press(Key.W);
    assertThat(frame().pressed(Move.JUMP)).isTrue();
  }

  @Test
  void controlsBelongToTheirScene() {
    go("toPause");
    game.press(Key.SPACE);
    assertThat(frame().pressed(Move.JUMP)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"-0.1, 0", "-0.6, 0.5", "-1, 1", "-7, 1", "1, 0", "NaN, 0"})
  void anAxisHasADeadZone(float position, float strength) {
    game.moveAxis(PadAxis.LEFT_X, position);
    assertThat(frame().value(Move.LEFT)).isWithin(1e-6f).of(strength);
  }

  @Test
  void textAndScrollingAddUpOverOneFrame() {
    game.type("né😀");
    game.scroll(0, 1);
    game.scroll(0, 2);
    assertThat(frame().text()).isEqualTo("né😀");
    assertThat(top().input.scrollY()).isEqualTo(3f);
    assertThat(frame().text()).isEmpty();
  }

  @Test
  void thePointerIsInTheScenesOwnUnits() {
    top().scope().logicalSize(100, 100);
    game.movePointer(640, 180);
    assertThat(frame().pointerX()).isWithin(1e-3f).of(50);
    assertThat(top().input.pointerY()).isWithin(1e-3f).of(25);
  }

  @Test
  void aPressBetweenTwoFixedStepsReachesTheNextOneOnly() {
    List<Boolean> pressed = new ArrayList<>();
    script.on("Title.fixedUpdate", title -> pressed.add(title.input.pressed(Key.A)));
    game.press(Key.A);
    game.advance(Duration.ofMillis(1));
    game.advance(Duration.ofMillis(40));
    assertThat(pressed).containsExactly(true, false).inOrder();
  }

  private void repeat(Key key, String text) {
    game.post(new InputEvent.Repeated(key));
    game.type(text);
  }

  private Input frame() {
    game.step();
    return top().input;
  }
}
