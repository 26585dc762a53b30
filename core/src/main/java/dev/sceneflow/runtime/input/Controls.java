package dev.sceneflow.runtime.input;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Binds a game's actions to buttons and axes. A change takes effect at once, in every scene that
 * uses these controls. For the game thread only.
 */
public final class Controls {
  private final Map<Action, List<Button>> buttons = new LinkedHashMap<>();
  private final Map<Action, List<HalfAxis>> axes = new HashMap<>();
  private List<Action> actions = List.of();

  /** Makes controls with nothing bound. */
  public Controls() {}

  /** Adds buttons to those that do {@code action}. */
  public Controls bind(Action action, Button... added) {
    buttons.put(
        action,
        Stream.concat(buttons(action).stream(), List.of(added).stream())
            .distinct()
            .collect(toImmutableList()));
    actions = List.copyOf(buttons.keySet());
    return this;
  }

  /** Adds one direction of an axis to what does {@code action}. */
  public Controls bind(Action action, HalfAxis added) {
    axes.put(
        action,
        Stream.concat(axes(action).stream(), Stream.of(requireNonNull(added)))
            .distinct()
            .collect(toImmutableList()));
    return bind(action);
  }

  /** Makes these the only buttons that do {@code action}, on any device. Its axes stay. */
  public Controls rebind(Action action, Button... replacements) {
    buttons.put(action, List.of());
    return bind(action, replacements);
  }

  /**
   * Puts {@code replacement} in the place of the buttons that do {@code action} on the same device,
   * as a settings screen should: a new key leaves the pad's button, and the reverse. The keyboard
   * and the mouse count as one device. Axes stay.
   */
  public Controls replace(Action action, Button replacement) {
    boolean onPad = requireNonNull(replacement, "replacement") instanceof PadButton;
    buttons.put(
        action,
        buttons(action).stream()
            .map(button -> (button instanceof PadButton) == onPad ? replacement : button)
            .collect(toImmutableList()));
    return bind(action, replacement);
  }

  /** Removes all that is bound to {@code action}. */
  public Controls unbind(Action action) {
    axes.remove(action);
    return rebind(action);
  }

  /** Every action that was ever bound, oldest first. */
  public List<Action> actions() {
    return actions;
  }

  /** The buttons that do {@code action}. */
  public List<Button> buttons(Action action) {
    return buttons.getOrDefault(requireNonNull(action), List.of());
  }

  /** The directions of axes that do {@code action}. */
  public List<HalfAxis> axes(Action action) {
    return axes.getOrDefault(action, List.of());
  }
}
