package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.save.Snapshot;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a generated navigator sends its requests. Safe on any thread. */
public interface Requests {
  /**
   * Requests the transition of this name, with its target's arguments or, for a back, the result if
   * there is one.
   */
  Outcome request(String transition, @Nullable Object... arguments);

  /** Requests the stack of a snapshot, in place of the whole stack. */
  default Outcome restore(Snapshot snapshot) {
    return Outcome.INACTIVE;
  }

  /** Requests a push whose target has a result. */
  <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments);
}
