package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.spi.GlobalRequests;
import dev.sceneflow.runtime.spi.Requests;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code GlobalNavigator}'s requests, which wait their turn. Any thread may add one. */
@SuppressWarnings("deprecation") // GlobalRequests is connected here, and by no game.
final class GlobalQueue implements Requests {
  private final GlobalRequests navigator;
  private final Routes routes;

  private final FlowEvents events;

  /**
   * The head stays until its change is over, so that asking on each frame of a fade makes one
   * change.
   */
  private final Queue<Request.Declared> queue = new LinkedBlockingQueue<>();

  private boolean closed;

  GlobalQueue(GlobalRequests navigator, Routes routes, FlowEvents events) {
    this.navigator = navigator;
    this.routes = routes;

    this.events = events;
  }

  /** Throws if another game has the navigator. */
  void connect() {
    navigator.connect(this);
  }

  /** From now on, the navigator answers that no game is running. */
  void disconnect() {
    navigator.disconnect();
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return submit(Request.Declared.of(routes.named(transition), arguments, null, false));
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return submit(
        Request.Declared.of(routes.named(transition), arguments, Request.erase(onResult), false));
  }

  Request.@Nullable Declared head() {
    return queue.peek();
  }

  void dropHead() {
    queue.poll();
  }

  boolean hasReset() {
    return !queue.isEmpty()
        && queue.stream().anyMatch(request -> request.route().info().kind() == Kind.RESET);
  }

  /**
   * Off the game thread this is only a hint, so it is asked again when the request's turn comes.
   */
  boolean pushesSceneOnStack(Request request) {
    return request instanceof Request.Forward push
        && push.kind() == Kind.PUSH
        && push.target().isOnStack();
  }

  synchronized void close() {
    closed = true;
    queue.clear();

    disconnect();
  }

  private Outcome submit(Request.Declared request) {
    Outcome outcome = add(request);
    return outcome == Outcome.ACCEPTED ? outcome : events.refused(request.route().info(), outcome);
  }

  private synchronized Outcome add(Request.Declared request) {
    if (closed) {
      return Outcome.INACTIVE;
    }
    if (pushesSceneOnStack(request)
        || queue.stream().anyMatch(queued -> queued.route().equals(request.route()))) {
      return Outcome.BUSY;
    }
    queue.add(request);
    return Outcome.ACCEPTED;
  }
}
