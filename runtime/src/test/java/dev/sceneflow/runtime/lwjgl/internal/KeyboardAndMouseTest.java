package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

/** Sends real X events. */
final class KeyboardAndMouseTest extends WindowFixture {
  private final List<InputEvent> heard = new ArrayList<>();

  @BeforeEach
  void listen() {
    flow.push(Title.class, Pause.class);
    script.on("Title.input", title -> heard.add(title.event));
    startShown();
  }

  @Test
  void keysArriveInOrderWithTheirText() {
    xdotool("key", "shift+a", "Return");
    awaitEvent(new InputEvent.Released(Key.ENTER));

    assertThat(heard)
        .containsAtLeast(
            new InputEvent.Pressed(Key.LEFT_SHIFT),
            new InputEvent.Pressed(Key.A),
            new InputEvent.Typed("A"),
            new InputEvent.Released(Key.A),
            new InputEvent.Pressed(Key.ENTER))
        .inOrder();
  }

  @Test
  void aMediaKeyIsIgnored() {
    xdotool("key", "XF86AudioPlay", "Escape");
    awaitEvent(new InputEvent.Released(Key.ESCAPE));

    assertThat(heard.stream().filter(InputEvent.Pressed.class::isInstance))
        .containsExactly(new InputEvent.Pressed(Key.ESCAPE));
  }

  @Test
  void aHeldKeyRepeatsAndGoesUpWithTheFocus() {
    // While the desktop has the focus, keys go to the window under the pointer.
    xdotool("mousemove", "0", "0", "keydown", "Left");
    try {
      awaitEvent(new InputEvent.Repeated(Key.LEFT));
      assertThat(top.input.down(Key.LEFT)).isTrue();

      xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
      awaitEvent(new InputEvent.Released(Key.LEFT));

      assertThat(top.input.down(Key.LEFT)).isFalse();
    } finally {
      xdotool("keyup", "Left");
    }
  }

  @Test
  void theMouseMovesClicksAndScrolls() {
    // The window is centred on a screen of 640 by 480.
    xdotool("mousemove", "250", "200", "click", "3", "click", "4", "click", "7");
    awaitEvent(new InputEvent.Scrolled(-1, 0));

    assertThat(heard)
        .containsAtLeast(
            new InputEvent.PointerMoved(10, 20),
            new InputEvent.Pressed(MouseButton.RIGHT),
            new InputEvent.Released(MouseButton.RIGHT),
            new InputEvent.Scrolled(0, 1))
        .inOrder();
  }

  @Test
  void thePointerLeavesAndComesBack() {
    xdotool("mousemove", "250", "200");
    awaitEvent(new InputEvent.PointerMoved(10, 20));
    heard.clear();

    xdotool("mousemove", "5", "5");
    awaitEvent(new InputEvent.PointerLeft());
    assertThat(top.input.hasPointer()).isFalse();

    xdotool("mousemove", "260", "200");
    loopUntil("the pointer", () -> top.input.hasPointer());
  }

  @Test
  void aCapturedPointerMeetsNoEdge_untilItsSceneIsCovered() {
    xdotool("mousemove", "250", "200");
    awaitEvent(new InputEvent.PointerMoved(10, 20));
    float[] travelled = {0};
    script.on("Title.update", title -> travelled[0] += title.input.pointerDeltaX());
    top.scope().capturePointer(true);
    loopOnce();
    for (int push = 1; push <= 20; push++) {
      xdotool("mousemove_relative", "50", "0");
      int expected = 50 * push;
      loopUntil(expected + " units", () -> travelled[0] == expected);
    }

    top.go("toPause");
    loopUntil(
        "the pointer", () -> top.input != null && top.input.hasPointer() && top instanceof Pause);
    assertThat(GLFW.glfwGetInputMode(GLFW.glfwGetCurrentContext(), GLFW.GLFW_CURSOR))
        .isEqualTo(GLFW.GLFW_CURSOR_NORMAL);
    assertThat(List.of(top.input.pointerX(), top.input.pointerY()))
        .containsExactly(10f, 20f)
        .inOrder();
  }

  @Test
  void theIsoKeyIsHeard() {
    xdotool("key", "94");

    loopUntil(
        "a key that US keyboards lack",
        () ->
            heard.contains(new InputEvent.Pressed(Key.WORLD_1))
                || heard.contains(new InputEvent.Pressed(Key.WORLD_2)));
  }

  @Test
  void aHookThatThrowsDoesSoOutsideAnyCallback() {
    script.on(
        "Title.input",
        title -> {
          if (title.event instanceof InputEvent.Pressed) {
            throw new IllegalStateException("Oops");
          }
        });
    xdotool("key", "x");

    SceneFailure failure = assertThrows(SceneFailure.class, () -> loopUntil("it", () -> false));

    assertThat(failure).hasCauseThat().hasMessageThat().isEqualTo("Oops");
    assertThat(Arrays.toString(failure.getCause().getStackTrace())).doesNotContain("org.lwjgl");
  }

  @Test
  void eachKeyHasACodeOfItsOwn() {
    ButtonCodes buttons = new ButtonCodes();

    assertThat(IntStream.rangeClosed(-1, GLFW.GLFW_KEY_LAST + 1).mapToObj(buttons::key))
        .containsAtLeastElementsIn(EnumSet.complementOf(EnumSet.of(Key.BACK)));
  }

  @Test
  void eachKeyHasTheCodeThatGlfwGivesItsName() throws ReflectiveOperationException {
    ButtonCodes buttons = new ButtonCodes();

    for (Key key : EnumSet.complementOf(EnumSet.of(Key.BACK))) {
      String name = "GLFW_KEY_" + key.name().replace("DIGIT_", "").replace("NUMPAD_", "KP_");
      assertThat(buttons.key(GLFW.class.getField(name).getInt(null))).isEqualTo(key);
    }
  }

  private void xdotool(String... arguments) {
    display.xvfb().xdotool(arguments);
  }

  private void awaitEvent(InputEvent event) {
    loopUntil(event.toString(), () -> heard.contains(event));
  }
}
