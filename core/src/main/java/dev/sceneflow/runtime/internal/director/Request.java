package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.internal.save.Restoration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One change of the stack, asked for and not yet made. */
sealed interface Request {
  /** A transition of the flow. */
  sealed interface Declared extends Request {
    Route route();

    /** Whether the guard could not be asked at the time, and must be when the change starts. */
    boolean guardPending();

    /** {@code arguments} are the target's or, for a back, the result if there is one. */
    static Declared of(
        Route route,
        @Nullable Object[] arguments,
        @Nullable Consumer<Optional<?>> onResult,
        boolean guardPending) {
      if (route.target() != null) {
        return new Forward(route, route.target(), Arrays.asList(arguments), onResult, guardPending);
      }
      return route.info().kind() == Kind.EXIT
          ? new Exit(route, guardPending)
          : new Back(
              route,
              Optional.ofNullable(arguments.length == 0 ? null : arguments[0]),
              guardPending);
    }
  }

  /** Brings a scene onto the stack. */
  sealed interface Entering extends Request {
    /** A push, a replacement or a reset. */
    Kind kind();

    SceneType target();

    List<@Nullable Object> arguments();

    /** The transition that it takes or stands in for. The bottom of a described stack has none. */
    @Nullable Route route();
  }

  /** A transition that has a target. */
  record Forward(
      Route route,
      SceneType target,
      List<@Nullable Object> arguments,
      @Nullable Consumer<Optional<?>> onResult,
      boolean guardPending)
      implements Declared, Entering {
    @Override
    public Kind kind() {
      return route.info().kind();
    }
  }

  record Back(Route route, Optional<?> result, boolean guardPending) implements Declared {}

  record Exit(Route route, boolean guardPending) implements Declared {}

  /** Replaces the whole stack with a saved one, which is then placed. */
  record Restore(Restoration restoration) implements Request {}

  /**
   * One entry of a stack description. It cuts, no listener hears of it, and no scene is retained.
   */
  record Placement(
      Kind kind, SceneType target, List<@Nullable Object> arguments, @Nullable Route route)
      implements Entering {}

  /** The director hands over a result only if it has the type that the push's target declares. */
  @SuppressWarnings("unchecked")
  static <R> Consumer<Optional<?>> erase(Consumer<Optional<R>> onResult) {
    return (Consumer<Optional<?>>) (Consumer<?>) onResult;
  }
}
