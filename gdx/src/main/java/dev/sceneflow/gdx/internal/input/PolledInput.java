package dev.sceneflow.gdx.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.Key;
import java.util.BitSet;
import java.util.function.BiPredicate;

/**
 * Answers a scene's polling from what it heard. Sensors, the cursor and the rest are the backend's.
 */
abstract class PolledInput extends ForwardingInput {
  final HeardInput heard;

  PolledInput(com.badlogic.gdx.Input backend, HeardInput heard) {
    super(backend);
    this.heard = heard;
  }

  @Override
  public int getX() {
    return getX(0);
  }

  @Override
  public int getX(int pointer) {
    return at(heard.x, pointer);
  }

  @Override
  public int getY() {
    return getY(0);
  }

  @Override
  public int getY(int pointer) {
    return at(heard.y, pointer);
  }

  @Override
  public int getDeltaX() {
    return getDeltaX(0);
  }

  @Override
  public int getDeltaX(int pointer) {
    return heard.input() == null ? 0 : at(heard.deltaX, pointer);
  }

  @Override
  public int getDeltaY() {
    return getDeltaY(0);
  }

  @Override
  public int getDeltaY(int pointer) {
    return heard.input() == null ? 0 : at(heard.deltaY, pointer);
  }

  @Override
  public boolean isTouched() {
    return isTouched(0) || (heard.input() != null && !heard.fingers.isEmpty());
  }

  @Override
  public boolean isTouched(int pointer) {
    return pointer == 0
        ? anyButton(Input::down)
        : heard.input() != null && pointer > 0 && heard.fingers.get(pointer);
  }

  @Override
  public boolean justTouched() {
    return anyButton(Input::pressed) || (heard.input() != null && heard.fingerJustDown);
  }

  @Override
  public float getPressure() {
    return getPressure(0);
  }

  /** A touch that a test made up has no pressure on the backend. */
  @Override
  public float getPressure(int pointer) {
    return !isTouched(pointer) ? 0 : super.isTouched(pointer) ? super.getPressure(pointer) : 1;
  }

  @Override
  public boolean isButtonPressed(int button) {
    return button(button, Input::down);
  }

  @Override
  public boolean isButtonJustPressed(int button) {
    return button(button, Input::pressed);
  }

  @Override
  public boolean isKeyPressed(int code) {
    return key(code, Input::down, heard.otherKeys);
  }

  @Override
  public boolean isKeyJustPressed(int code) {
    return key(code, Input::pressed, heard.otherKeysJustPressed);
  }

  private boolean anyButton(BiPredicate<Input, Button> test) {
    for (int button = 0; button < KeyCodes.BUTTONS.size(); button++) {
      if (button(button, test)) {
        return true;
      }
    }
    return false;
  }

  private boolean button(int button, BiPredicate<Input, Button> test) {
    Input input = heard.input();
    return input != null
        && button >= 0
        && button < KeyCodes.BUTTONS.size()
        && test.test(input, KeyCodes.BUTTONS.get(button));
  }

  private boolean key(int code, BiPredicate<Input, Button> test, BitSet others) {
    Input input = heard.input();
    for (int any = 0; code == Keys.ANY_KEY && any <= Keys.MAX_KEYCODE; any++) {
      if (key(any, test, others)) {
        return true;
      }
    }
    Key key = KeyCodes.key(code);
    return input != null && code >= 0 && (key != null ? test.test(input, key) : others.get(code));
  }

  private static int at(int[] values, int pointer) {
    return pointer >= 0 && pointer < values.length ? values[pointer] : 0;
  }
}
