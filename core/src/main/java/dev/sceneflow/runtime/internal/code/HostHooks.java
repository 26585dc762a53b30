package dev.sceneflow.runtime.internal.code;

import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;

/**
 * What an engine that embeds a flow adds to the life of one scene, layer or group. Unlike a {@link
 * CallWatcher} it allocates nothing, since it is there in a shipped game. For the game thread.
 */
public interface HostHooks {
  HostHooks NONE = new HostHooks() {};

  /** A call of the owner's code begins. Calls nest. What this throws is the owner's failure. */
  default void enter(Hook hook) {}

  /** The call that began last has thrown. */
  default void threw() {}

  /** The call that began last is over, however it ended. This must not throw. */
  default void leave(Hook hook) {}

  /** The constructor has returned. The host makes calls of its own through {@code code}. */
  default void constructed(Object instance, UserCode code) {}

  /**
   * Does a frame's share of what must come before {@code @OnLoad}, and says whether all is done.
   */
  default boolean prepare() {
    return true;
  }

  /** How far {@link #prepare} is, from 0 to 1. */
  default float progress() {
    return 1;
  }

  /**
   * The owner's {@code @OnInput} hooks are about to hear an event, in the form that this returns.
   */
  default InputEvent hear(InputEvent event, Input input, Viewport viewport) {
    return event;
  }

  /** The owner is about to be updated, with this input. */
  default void update(float seconds, Input input, Viewport viewport) {}

  /** The owner's scope has closed. */
  default void ended() {}
}
