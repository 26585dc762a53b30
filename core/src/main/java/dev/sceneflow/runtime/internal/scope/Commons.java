package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.places.ArenaPool;

/** What all the scopes of one game share. */
public record Commons(Surface surface, Threads threads, Assets assets, ArenaPool arenas) {
  public Commons(Surface surface) {
    this(surface, new Threads(), new Assets(), new ArenaPool());
  }
}
