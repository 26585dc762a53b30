package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.spi.Requests;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code GlobalNavigator}'s requests, which wait their turn. Any thread may add one. */
final class GlobalQueue implements Requests {
  private final Map<String, Route> routes;
  private final FlowEvents events;

  /**
   * The head stays until its change is over, so that asking on each frame of a fade makes one
   * change.
   */
  private final Deque<Request> queue = new ArrayDeque<>();

  private volatile boolean waiting;
  private boolean closed;

  GlobalQueue(Map<String, Route> routes, FlowEvents events) {
    this.routes = routes;
    this.events = events;
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return submit(transition, arguments, null);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return submit(transition, arguments, Request.erase(onResult));
  }

  boolean isWaiting() {
    return waiting;
  }

  synchronized Request head() {
    return queue.element();
  }

  /** Does nothing unless {@code request} is the head. */
  void finish(Request request) {
    if (waiting) {
      synchronized (this) {
        queue.remove(request);
        waiting = !queue.isEmpty();
      }
    }
  }

  synchronized void close() {
    closed = true;
    queue.clear();
    waiting = false;
  }

  static boolean pushesSceneOnStack(Route route) {
    return route.kind == TransitionInfo.Kind.PUSH && requireNonNull(route.target).visitsOnStack > 0;
  }

  private Outcome submit(
      String transition, @Nullable Object[] arguments, @Nullable Consumer<Optional<?>> onResult) {
    Route route = routes.get(transition);
    if (route == null) {
      throw new IllegalArgumentException(
          "The flow has no global transition \"" + transition + "\".");
    }
    Outcome outcome = add(new Request(route, arguments, onResult, false));
    return outcome == Outcome.ACCEPTED ? outcome : events.refused(route.declared(), outcome);
  }

  private synchronized Outcome add(Request request) {
    if (closed) {
      return Outcome.INACTIVE;
    }
    if (pushesSceneOnStack(request.route)
        || queue.stream().anyMatch(queued -> queued.route == request.route)) {
      return Outcome.BUSY;
    }
    queue.add(request);
    waiting = true;
    return Outcome.ACCEPTED;
  }
}
