package dev.sceneflow.gdx.internal.input;

import com.badlogic.gdx.InputProcessor;
import dev.sceneflow.gdx.Finger;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import org.jspecify.annotations.Nullable;

/** The backend's only input processor, which posts all that it hears to the director. */
public final class BackendListener implements InputProcessor {
  private final Director director;
  private final PhysicalInput devices;
  private final boolean touchScreen;

  /** The last key to go down, which is the one that repeats. */
  private @Nullable Key lastKey;

  private boolean lastKeyHeld;
  private boolean lastKeyTyped;
  private boolean pointing;

  public BackendListener(Director director, PhysicalInput devices, boolean touchScreen) {
    this.director = director;
    this.devices = devices;
    this.touchScreen = touchScreen;
  }

  @Override
  public boolean keyDown(int code) {
    lastKey = KeyCodes.key(code);
    lastKeyHeld = true;
    lastKeyTyped = false;
    return post(lastKey != null ? new InputEvent.Pressed(lastKey) : otherKey(code, true));
  }

  @Override
  public boolean keyUp(int code) {
    Key key = KeyCodes.key(code);
    lastKeyHeld &= key != lastKey;
    return post(key != null ? new InputEvent.Released(key) : otherKey(code, false));
  }

  /**
   * libGDX tells of a repeat only by typing again. A scene's processor is typed to from its keys.
   */
  @Override
  public boolean keyTyped(char character) {
    Key control = KeyCodes.keyThatTypes(character);
    Key key = lastKey;
    boolean byLastKey =
        key != null
            && (control == null
                || KeyCodes.controlCharacter(key) == KeyCodes.controlCharacter(control))
            && (lastKeyHeld || !lastKeyTyped);
    if (key != null && byLastKey && lastKeyTyped) {
      post(new InputEvent.Repeated(key));
    } else if (control != null && !byLastKey) {
      // An on-screen keyboard may delete with no key.
      post(new InputEvent.Pressed(control));
      post(new InputEvent.Released(control));
    }
    lastKeyTyped |= byLastKey;
    return Character.isISOControl(character)
        || post(new InputEvent.Typed(String.valueOf(character)));
  }

  @Override
  public boolean touchDown(int x, int y, int pointer, int button) {
    if (pointer > 0) {
      return post(new Finger(pointer, Finger.Phase.DOWN, x, y));
    }
    moveTo(x, y);
    return isKnown(button) && post(new InputEvent.Pressed(KeyCodes.BUTTONS.get(button)));
  }

  @Override
  public boolean touchUp(int x, int y, int pointer, int button) {
    if (pointer > 0) {
      return post(new Finger(pointer, Finger.Phase.UP, x, y));
    }
    moveTo(x, y);
    boolean known = isKnown(button) && post(new InputEvent.Released(KeyCodes.BUTTONS.get(button)));
    if (touchScreen) {
      leave();
    }
    return known;
  }

  @Override
  public boolean touchCancelled(int x, int y, int pointer, int button) {
    if (pointer > 0) {
      return post(new Finger(pointer, Finger.Phase.CANCELLED, x, y));
    }
    // Away from any node, which would take the release for a click.
    leave();
    director.post(new InputEvent.Released(KeyCodes.BUTTONS.get(isKnown(button) ? button : 0)));
    return true;
  }

  @Override
  public boolean touchDragged(int x, int y, int pointer) {
    return pointer > 0 ? post(new Finger(pointer, Finger.Phase.MOVED, x, y)) : mouseMoved(x, y);
  }

  @Override
  public boolean mouseMoved(int x, int y) {
    pointing = true;
    return post(new InputEvent.PointerMoved(x, y));
  }

  @Override
  public boolean scrolled(float x, float y) {
    return post(new InputEvent.Scrolled(0 - x, 0 - y));
  }

  private void moveTo(int x, int y) {
    if (!pointing || x != devices.pointerX || y != devices.pointerY) {
      mouseMoved(x, y);
    }
  }

  private void leave() {
    pointing = false;
    post(new InputEvent.PointerLeft());
  }

  private static OtherKey otherKey(int code, boolean down) {
    return new OtherKey(Math.max(0, code), down);
  }

  private static boolean isKnown(int button) {
    return button >= 0 && button < KeyCodes.BUTTONS.size();
  }

  private boolean post(InputEvent event) {
    devices.post(director, event);
    return true;
  }
}
