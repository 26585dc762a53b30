package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One change of the stack, asked for and not yet made. */
sealed interface Request {
  Kind kind();

  /** The scene that it leads to. A back and an exit have none. */
  @Nullable SceneType target();

  /** The target's arguments or, for a back, the result if there is one. */
  List<@Nullable Object> arguments();

  /** The transition that it takes or, for a placement, the push that it stands in for. */
  @Nullable Route route();

  /**
   * A transition of the flow.
   *
   * @param guardPending whether the guard could not be asked at the time, and must be when the
   *     change starts
   */
  record Declared(
      Route route,
      List<@Nullable Object> arguments,
      @Nullable Consumer<Optional<?>> onResult,
      boolean guardPending)
      implements Request {
    Declared(
        Route route,
        @Nullable Object[] arguments,
        @Nullable Consumer<Optional<?>> onResult,
        boolean guardPending) {
      this(route, Arrays.asList(arguments), onResult, guardPending);
    }

    @Override
    public Kind kind() {
      return route.info().kind();
    }

    @Override
    public @Nullable SceneType target() {
      return route.target();
    }
  }

  /**
   * One entry of a stack description. It cuts, no listener hears of it, and no scene is retained.
   */
  record Placement(
      Kind kind, SceneType target, List<@Nullable Object> arguments, @Nullable Route route)
      implements Request {}

  /** The director hands over a result only if it has the type that the push's target declares. */
  @SuppressWarnings("unchecked")
  static <R> Consumer<Optional<?>> erase(Consumer<Optional<R>> onResult) {
    return (Consumer<Optional<?>>) (Consumer<?>) onResult;
  }
}
