package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.spi.Binding;

/** What the {@code Surface} of an engine also implements, if scenes call that engine themselves. */
public interface Embedding {
  Embedding NONE = new Embedding() {};

  /** A game is about to play on this surface, in place of any before it. */
  default void attach(RunningGame game) {}

  /** Asked as a scene, layer or group is about to be constructed. */
  default HostHooks hooksFor(Binding<?> owner) {
    return HostHooks.NONE;
  }
}
