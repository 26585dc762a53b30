package dev.sceneflow.runtime.input;

import static com.google.common.truth.Truth.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ButtonsTest {
  private enum Move implements Action {
    JUMP,
    DUCK
  }

  private final Controls controls =
      new Controls().bind(Move.JUMP, Key.SPACE, PadButton.A, MouseButton.LEFT);

  @Test
  void aNewKeyKeepsThePadsButtonAndTheReverse() {
    assertThat(controls.replace(Move.JUMP, Key.W).buttons(Move.JUMP))
        .containsExactly(Key.W, PadButton.A)
        .inOrder();
    assertThat(controls.replace(Move.JUMP, PadButton.B).buttons(Move.JUMP))
        .containsExactly(Key.W, PadButton.B)
        .inOrder();
  }

  @Test
  void replacingNothingBinds() {
    assertThat(controls.replace(Move.DUCK, Key.S).buttons(Move.DUCK)).containsExactly(Key.S);
    assertThat(controls.actions()).contains(Move.DUCK);
  }

  @Test
  void rebindingLeavesNoOtherButton() {
    assertThat(controls.rebind(Move.JUMP, Key.W).buttons(Move.JUMP)).containsExactly(Key.W);
  }

  @Test
  void namesReadAsAPlayerWouldSayThem() {
    assertThat(
            Stream.<Button>of(
                    Key.DIGIT_1,
                    Key.NUMPAD_1,
                    Key.F13,
                    Key.LEFT_CONTROL,
                    MouseButton.RIGHT,
                    PadButton.A,
                    PadButton.LEFT_THUMB,
                    PadButton.DPAD_UP)
                .map(Button::displayName))
        .containsExactly(
            "1",
            "Numpad 1",
            "F13",
            "Left Ctrl",
            "Right Mouse Button",
            "Pad A",
            "Pad Left Stick",
            "D-Pad Up")
        .inOrder();
  }

  @Test
  void noTwoButtonsShareAName() {
    assertThat(
            Stream.<Button[]>of(Key.values(), MouseButton.values(), PadButton.values())
                .flatMap(Arrays::stream)
                .map(Button::displayName))
        .containsNoDuplicates();
  }

  @Test
  void keysThatAGameStoredByNumberStayTheSame() {
    assertThat(List.of(Key.values()).indexOf(Key.UP)).isEqualTo(48);
    assertThat(List.of(Key.values()).indexOf(Key.NUMPAD_ENTER)).isEqualTo(103);
  }
}
