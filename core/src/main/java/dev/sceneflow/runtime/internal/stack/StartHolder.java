package dev.sceneflow.runtime.internal.stack;

import dev.sceneflow.runtime.save.Snapshot;
import org.jspecify.annotations.Nullable;

/** Lets a {@code Wiring} show its start to this package, with no method in the API. */
public abstract class StartHolder {
  final StackDescription held;

  final @Nullable Snapshot save;

  protected StartHolder(StackDescription held, @Nullable Snapshot save) {
    this.held = held;
    this.save = save;
  }
}
