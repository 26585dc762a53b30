package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene or a layer, as input sees it. */
public interface InputTarget {
  /** Its bindings of actions. */
  @Nullable Controls controls();

  /** Where it is in the window. */
  Viewport viewport();

  /**
   * The buttons and actions that it heard go down and has not heard go up. The router keeps this.
   */
  List<Object> presses();

  /** Runs its input hooks, and lets its nodes react. */
  void hear(InputEvent event, Input input);
}
