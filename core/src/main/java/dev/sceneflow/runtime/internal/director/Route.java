package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.spi.GroupBinding;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A transition with its names resolved, or a move that the director makes by itself. */
final class Route {
  /** Null for the director's own moves, which are no part of the flow. */
  final @Nullable TransitionInfo info;

  final Kind kind;
  final @Nullable SceneType target;
  final Look look;
  final @Nullable String guard;
  final @Nullable String condition;

  /** The group that has the guard and the condition, if the scene does not. */
  final @Nullable GroupBinding<?> declarer;

  /** Negative if it is not timed. */
  final long afterNanos;

  final boolean preload;

  private final Request plainRequest = new Request(this, Departures.NO_ARGUMENTS, null, false);

  Route(TransitionInfo info, @Nullable SceneType target, @Nullable GroupBinding<?> declarer) {
    this.info = info;
    this.kind = info.kind();
    this.target = target;
    this.look = Look.of(info);
    this.guard = info.guard().orElse(null);
    this.condition = info.condition().orElse(null);
    this.declarer = declarer;
    this.afterNanos = TimeUnit.MILLISECONDS.toNanos(info.afterMillis().orElse(-1));
    this.preload = info.preload();
  }

  /** A move of the director's own. It cuts, and {@code look} is for going back from it. */
  Route(Kind kind, SceneType target, Look look) {
    this.info = null;
    this.kind = kind;
    this.target = target;
    this.look = look;
    this.guard = null;
    this.condition = null;
    this.declarer = null;
    this.afterNanos = -1;
    this.preload = false;
  }

  /** Most requests carry nothing of their own, and are all one object. Safe on any thread. */
  Request request(
      @Nullable Object[] arguments,
      @Nullable Consumer<Optional<?>> onResult,
      boolean guardPending) {
    return arguments.length == 0 && onResult == null && !guardPending
        ? plainRequest
        : new Request(this, arguments, onResult, guardPending);
  }

  TransitionInfo declared() {
    return requireNonNull(info);
  }
}
