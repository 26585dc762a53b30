package dev.sceneflow.runtime.input;

import static java.util.Objects.requireNonNull;

/**
 * One thing that the player did. Hosts post these, and {@code @OnInput} hooks hear them in order.
 */
public interface InputEvent {
  /** A key, mouse button or pad button went down. */
  record Pressed(Button button) implements InputEvent {
    /** Refuses a null button. */
    public Pressed {
      requireNonNull(button, "button");
    }
  }

  /** A key, mouse button or pad button went up. */
  record Released(Button button) implements InputEvent {
    /** Refuses a null button. */
    public Released {
      requireNonNull(button, "button");
    }
  }

  /** A held key repeated, as it does in a text field. A host posts it just before what it types. */
  record Repeated(Key key) implements InputEvent {
    /** Refuses a null key. */
    public Repeated {
      requireNonNull(key, "key");
    }
  }

  /** The pointer moved. A host posts window units, and a scene hears the units of its canvas. */
  record PointerMoved(float x, float y) implements InputEvent {}

  /** The pointer left the window. It is back with its next move. */
  record PointerLeft() implements InputEvent {}

  /** The wheel turned. */
  record Scrolled(float x, float y) implements InputEvent {}

  /** A character was typed. */
  record Typed(String text) implements InputEvent {
    /** Refuses a null text. */
    public Typed {
      requireNonNull(text, "text");
    }
  }

  /** A pad's axis moved. */
  record AxisMoved(PadAxis axis, float value) implements InputEvent {
    /** Refuses a null axis. */
    public AxisMoved {
      requireNonNull(axis, "axis");
    }
  }

  /** An action of the scene's {@link Controls} began. */
  record ActionPressed(Action action) implements InputEvent {
    /** Refuses a null action. */
    public ActionPressed {
      requireNonNull(action, "action");
    }
  }

  /** An action of the scene's {@link Controls} ended. */
  record ActionReleased(Action action) implements InputEvent {
    /** Refuses a null action. */
    public ActionReleased {
      requireNonNull(action, "action");
    }
  }
}
