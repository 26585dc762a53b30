package dev.sceneflow.gdx.internal.input;

import com.badlogic.gdx.InputProcessor;
import dev.sceneflow.gdx.Finger;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one scene has heard, in libGDX's terms. It is fed from the director's routing, so an effect,
 * an overlay, a layer or the inspector keeps input from a processor as it does from a hook.
 */
final class HeardInput {
  final int[] x = new int[PhysicalInput.POINTERS];
  final int[] y = new int[PhysicalInput.POINTERS];
  final int[] deltaX = new int[PhysicalInput.POINTERS];
  final int[] deltaY = new int[PhysicalInput.POINTERS];
  final BitSet fingers = new BitSet();
  final BitSet otherKeys = new BitSet();
  final BitSet otherKeysJustPressed = new BitSet();
  boolean fingerJustDown;

  private final PhysicalInput devices;
  private final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
  private @Nullable Input input;
  private long frame = -1;

  HeardInput(PhysicalInput devices) {
    this.devices = devices;
    x[0] = devices.pointerX;
    y[0] = devices.pointerY;
  }

  /** Null unless the scene has input in this frame. */
  @Nullable Input input() {
    return frame == devices.frame ? input : null;
  }

  void follow(Input current, Viewport viewport) {
    if (frame != devices.frame) {
      frame = devices.frame;
      fingerJustDown = false;
      otherKeysJustPressed.clear();
      Arrays.fill(deltaX, 0);
      Arrays.fill(deltaY, 0);
    }
    // Only a scene with no input has no position for the pointer.
    input = Float.isNaN(current.pointerX()) ? null : current;
    if (input != null) {
      x[0] = Math.round(viewport.x() + current.pointerX() * viewport.scale());
      y[0] = Math.round(viewport.y() + current.pointerY() * viewport.scale());
      deltaX[0] = Math.round(current.pointerDeltaX() * viewport.scale());
      deltaY[0] = Math.round(current.pointerDeltaY() * viewport.scale());
    }
  }

  /** Returns whether the processor handled it. */
  boolean tell(InputEvent event, InputProcessor processor) {
    if (event instanceof InputEvent.Pressed press) {
      return press(press.button(), processor);
    } else if (event instanceof InputEvent.Released release) {
      return release(release.button(), processor);
    } else if (event instanceof InputEvent.Repeated repeat) {
      return typeControl(repeat.key(), processor);
    } else if (event instanceof InputEvent.Typed typed) {
      boolean handled = false;
      for (int i = 0; i < typed.text().length(); i++) {
        handled |= processor.keyTyped(typed.text().charAt(i));
      }
      return handled;
    } else if (event instanceof InputEvent.PointerMoved) {
      return buttons.isEmpty()
          ? processor.mouseMoved(x[0], y[0])
          : processor.touchDragged(x[0], y[0], 0);
    } else if (event instanceof InputEvent.Scrolled scroll) {
      return processor.scrolled(0 - scroll.x(), 0 - scroll.y());
    } else if (event instanceof OtherKey key) {
      return otherKey(key, processor);
    }
    return event instanceof Finger finger && finger.index() < x.length && touch(finger, processor);
  }

  /** Whether a further finger or another key went up while the scene was not listening. */
  boolean missedRelease() {
    return input() != null
        && (firstMissed(fingers, devices.fingers) >= 0
            || firstMissed(otherKeys, devices.otherKeys) >= 0);
  }

  void tellMissedReleases(InputProcessor processor) {
    for (int i; (i = firstMissed(fingers, devices.fingers)) >= 0; ) {
      touch(new Finger(i, Finger.Phase.CANCELLED, x[i], y[i]), processor);
    }
    for (int i; (i = firstMissed(otherKeys, devices.otherKeys)) >= 0; ) {
      otherKey(new OtherKey(i, false), processor);
    }
  }

  private boolean press(Button button, InputProcessor processor) {
    if (button instanceof Key key) {
      boolean handled = processor.keyDown(KeyCodes.code(key));
      return typeControl(key, processor) || handled;
    }
    return button instanceof MouseButton mouse
        && buttons.add(mouse)
        && processor.touchDown(x[0], y[0], 0, KeyCodes.BUTTONS.indexOf(mouse));
  }

  private boolean release(Button button, InputProcessor processor) {
    if (button instanceof Key key) {
      return processor.keyUp(KeyCodes.code(key));
    }
    return button instanceof MouseButton mouse
        && buttons.remove(mouse)
        && lift(0, KeyCodes.BUTTONS.indexOf(mouse), !devices.lifted.contains(mouse), processor);
  }

  private boolean touch(Finger finger, InputProcessor processor) {
    int pointer = finger.index();
    boolean isNew = finger.phase() == Finger.Phase.DOWN;
    if (!isNew && !fingers.get(pointer)) {
      return false;
    }
    int toX = Math.round(finger.x());
    int toY = Math.round(finger.y());
    deltaX[pointer] += isNew ? 0 : toX - x[pointer];
    deltaY[pointer] += isNew ? 0 : toY - y[pointer];
    x[pointer] = toX;
    y[pointer] = toY;
    fingers.set(pointer, finger.isDown());
    fingerJustDown |= isNew;
    return switch (finger.phase()) {
      case DOWN -> processor.touchDown(toX, toY, pointer, 0);
      case MOVED -> processor.touchDragged(toX, toY, pointer);
      case UP, CANCELLED -> lift(pointer, 0, finger.phase() == Finger.Phase.CANCELLED, processor);
    };
  }

  /**
   * Cancelling keeps scene2d from clicking. The touchUp is for processors that know no other end.
   */
  private boolean lift(int pointer, int button, boolean cancelled, InputProcessor processor) {
    if (cancelled) {
      processor.touchCancelled(x[pointer], y[pointer], pointer, button);
    }
    return processor.touchUp(x[pointer], y[pointer], pointer, button);
  }

  private boolean otherKey(OtherKey key, InputProcessor processor) {
    boolean wasDown = otherKeys.get(key.code());
    otherKeys.set(key.code(), key.down());
    if (!key.down()) {
      return wasDown && processor.keyUp(key.code());
    }
    otherKeysJustPressed.set(key.code());
    return processor.keyDown(key.code());
  }

  private static boolean typeControl(Key key, InputProcessor processor) {
    char control = KeyCodes.controlCharacter(key);
    return control != 0 && processor.keyTyped(control);
  }

  private static int firstMissed(BitSet heard, BitSet held) {
    int index = heard.nextSetBit(0);
    while (index >= 0 && held.get(index)) {
      index = heard.nextSetBit(index + 1);
    }
    return index;
  }
}
