package dev.sceneflow.runtime.internal.director;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A wish for one change. */
final class Request {
  final Route route;
  final @Nullable Object[] arguments;
  final @Nullable Consumer<? super Optional<?>> onResult;

  /** Whether the guard could not be asked at the time, and must be when the change starts. */
  final boolean guardPending;

  Request(
      Route route,
      @Nullable Object[] arguments,
      @Nullable Consumer<? super Optional<?>> onResult,
      boolean guardPending) {
    this.route = route;
    this.arguments = arguments;
    this.onResult = onResult;
    this.guardPending = guardPending;
  }

  /** The director hands over a result only if it has the type that the push's target declares. */
  @SuppressWarnings("unchecked")
  static <R> Consumer<Optional<?>> erase(Consumer<Optional<R>> onResult) {
    return (Consumer<Optional<?>>) (Consumer<?>) onResult;
  }
}
