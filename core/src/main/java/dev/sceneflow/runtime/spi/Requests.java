package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.Outcome;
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

  /** Requests a push whose target has a result. */
  <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments);
}
