package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer's place in front of the scene's router. It borrows the waiting events, and gives back
 * those that the layer does not consume. It has devices of its own, so that a consumed key is down
 * for the layer and up for all that come after.
 */
public final class LayerInput {
  private static final int NO_EVENT = -1;

  private final InputRouter source;
  private final InputRouter own;
  private final List<InputEvent> borrowed = new ArrayList<>();
  private final BitSet consumed = new BitSet();
  private int current = NO_EVENT;

  /**
   * The last move, if it was consumed. A click or a scroll that is let through must still land
   * there.
   */
  private InputEvent.@Nullable PointerMoved withheld;

  public LayerInput(InputRouter source) {
    this.source = source;
    own = new InputRouter(source.devices.copy(), this::consume);
  }

  /** Has the input that the layer's hooks are handed. */
  public InputRouter router() {
    return own;
  }

  /**
   * Starts a frame. With no layer, the events only move its devices. Call {@link #giveBack} next.
   */
  public void borrow(@Nullable InputTarget layer) {
    own.setPointerCaptured(source.isPointerCaptured());
    current = NO_EVENT;
    own.begin(layer);
    for (InputEvent event = source.queue.poll(); event != null; event = source.queue.poll()) {
      current = borrowed.size();
      borrowed.add(event);
      own.handle(event);
    }
    current = NO_EVENT;
    own.finish();
  }

  public void giveBack() {
    if (borrowed.isEmpty()) {
      return;
    }
    List<InputEvent> passed = new ArrayList<>();
    boolean keyConsumed = false;
    for (int i = 0; i < borrowed.size(); i++) {
      InputEvent event = borrowed.get(i);
      if (!(event instanceof InputEvent.Typed)) {
        keyConsumed = consumed.get(i) && isKeystroke(event);
      }
      if (keyConsumed || consumed.get(i)) {
        withhold(event, passed);
      } else {
        pass(event, passed);
      }
    }
    borrowed.clear();
    consumed.clear();
    // In front of any that a throwing hook left waiting.
    for (int i = passed.size() - 1; i >= 0; i--) {
      source.queue.addFirst(passed.get(i));
    }
  }

  private void consume() {
    if (current == NO_EVENT) {
      consumed.set(0, borrowed.size());
    } else {
      consumed.set(current);
    }
  }

  /** What a key types follows its press or its repeat, and is consumed with that. */
  private static boolean isKeystroke(InputEvent event) {
    return event instanceof InputEvent.Repeated
        || (event instanceof InputEvent.Pressed press && press.button() instanceof Key);
  }

  /** Whatever brings a device to rest gets through, or it would be held for ever. */
  private void withhold(InputEvent event, List<InputEvent> passed) {
    if (event instanceof InputEvent.PointerMoved move) {
      withheld = move;
      passed.add(new InputEvent.PointerLeft());
    } else if (event instanceof InputEvent.AxisMoved move) {
      passed.add(new InputEvent.AxisMoved(move.axis(), 0));
    } else if (event instanceof InputEvent.Released
        || event instanceof InputEvent.PointerLeft
        || event == InputRouter.RELEASE_ALL) {
      pass(event, passed);
    }
  }

  private void pass(InputEvent event, List<InputEvent> passed) {
    if (event instanceof InputEvent.PointerMoved || event instanceof InputEvent.PointerLeft) {
      withheld = null;
    } else if (withheld != null
        && (event instanceof InputEvent.Scrolled
            || (event instanceof InputEvent.Pressed press
                && press.button() instanceof MouseButton))) {
      passed.add(withheld);
      withheld = null;
    }
    passed.add(event);
  }
}
