package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene, as input sees it. */
public interface Listener {
  /** Its bindings of actions. */
  @Nullable Controls controls();

  /** Where it is in the window. */
  Viewport viewport();

  /**
   * The buttons and actions that it heard go down and has not heard go up. Null while there never
   * were any.
   */
  @Nullable List<Object> presses();

  /** Like {@link #presses}, but made if need be. */
  List<Object> pressesForUpdate();

  /** Runs its input hooks. */
  void hear(InputEvent event, Input input);
}
