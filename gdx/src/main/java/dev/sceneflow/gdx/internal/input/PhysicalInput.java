package dev.sceneflow.gdx.internal.input;

import dev.sceneflow.gdx.Finger;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;

/**
 * What the router does not know of the devices: further fingers, other keys, and who really let go.
 */
public final class PhysicalInput {
  /** As many as Android reports. */
  static final int POINTERS = 20;

  final BitSet fingers = new BitSet();
  final BitSet otherKeys = new BitSet();

  /** The buttons that the player let go of for this frame. Any other release is a cancellation. */
  final Set<MouseButton> lifted = EnumSet.noneOf(MouseButton.class);

  int pointerX;
  int pointerY;
  long frame;

  /** Every event comes this way, but for a release that the player did not make. */
  public void post(Director director, InputEvent event) {
    if (event instanceof InputEvent.PointerMoved move) {
      pointerX = Math.round(move.x());
      pointerY = Math.round(move.y());
    } else if (event instanceof InputEvent.Released release
        && release.button() instanceof MouseButton button) {
      lifted.add(button);
    } else if (event instanceof Finger finger) {
      fingers.set(finger.index(), finger.isDown());
    } else if (event instanceof OtherKey key) {
      otherKeys.set(key.code(), key.down());
    }
    director.post(event);
  }

  public void releaseAll() {
    fingers.clear();
    otherKeys.clear();
  }

  public void endFrame() {
    lifted.clear();
    frame++;
  }
}
