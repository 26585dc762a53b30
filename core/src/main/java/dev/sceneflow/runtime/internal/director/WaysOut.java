package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.spi.Requests;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides on one visit's requests to leave, and makes those of its polled and timed transitions.
 */
final class WaysOut implements Requests, SceneContent.Requester {
  private static final Object[] NO_ARGUMENTS = {};

  private final Mailbox mailbox = new Mailbox();
  private final Routes routes;
  private final Lifetime<?> scene;
  private final RequestQueue queue;
  private final FlowEvents events;
  private final Threads threads;

  /**
   * A timed transition fires once a visit, or going back from a timed push would push again. A
   * polled one whose preload failed is here until its condition is false, or it would fail again on
   * each frame.
   */
  private final List<Route> spent = new ArrayList<>();

  private long nanosOnTop;
  private boolean canGoBack;

  WaysOut(
      Routes routes, Lifetime<?> scene, RequestQueue queue, FlowEvents events, Threads threads) {
    this.routes = routes;
    this.scene = scene;
    this.queue = queue;
    this.events = events;
    this.threads = threads;
  }

  Mailbox mailbox() {
    return mailbox;
  }

  void startVisit(boolean aboveBottom) {
    nanosOnTop = 0;
    spent.clear();
    canGoBack = aboveBottom;
    mailbox.openForArrival();
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return submit(routes.named(transition), arguments, null);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return submit(routes.named(transition), arguments, Request.erase(onResult));
  }

  @Override
  public boolean wouldAccept(String transition) {
    Route route = routes.named(transition);
    return admit(route) == Outcome.ACCEPTED && guardAllows(route);
  }

  /** Requests whatever the guard and the condition say. They still run, since they may throw. */
  Outcome force(String transition, @Nullable Object[] arguments) {
    Route route = routes.named(transition);
    if (route.condition() != null) {
      scene.test(route.condition());
    }
    guardAllows(route);
    return leadsNowhere(route)
        ? Outcome.INACTIVE
        : mailbox.post(new Request.Declared(route, arguments, null, false));
  }

  boolean guardAllows(Route route) {
    return route.guard() == null || scene.test(route.guard());
  }

  /**
   * Fires the first polled or timed transition that is due. One that is held back is no refusal: it
   * is tried again.
   */
  void poll(long nanos) {
    nanosOnTop += nanos;
    List<Route> automatic = routes.automatic();
    for (int i = 0; i < automatic.size(); i++) {
      Route route = automatic.get(i);
      if (admit(route) == Outcome.ACCEPTED
          && isDue(route)
          && guardAllows(route)
          && mailbox.post(new Request.Declared(route, NO_ARGUMENTS, null, false))
              == Outcome.ACCEPTED) {
        if (route.isTimed()) {
          spent.add(route);
        }
        return;
      }
    }
  }

  /** Whether the scene has yet to be updated, and has a transition that fires at once. */
  boolean leavesAtOnce() {
    return nanosOnTop == 0
        && routes.automatic().stream().anyMatch(route -> route.afterNanos() == 0);
  }

  /** The scene stays, and may ask again. */
  void preloadFailed(Route route) {
    if (route.condition() != null) {
      spent.add(route);
    }
    mailbox.reopen();
  }

  private Outcome submit(
      Route route, @Nullable Object[] arguments, @Nullable Consumer<Optional<?>> onResult) {
    Outcome outcome = admit(route);
    if (outcome == Outcome.ACCEPTED) {
      boolean guardPending = route.guard() != null && !(threads.onGameThread() && scene.isLoaded());
      outcome =
          guardPending || guardAllows(route)
              ? mailbox.post(new Request.Declared(route, arguments, onResult, guardPending))
              : Outcome.GUARDED;
    }
    return outcome == Outcome.ACCEPTED ? outcome : events.refused(route.info(), outcome);
  }

  private Outcome admit(Route route) {
    Outcome outcome = mailbox.peekOutcome();
    if (outcome != Outcome.ACCEPTED) {
      return outcome;
    }
    if (leadsNowhere(route)) {
      return Outcome.INACTIVE;
    }
    return queue.holdsBack(mailbox) ? Outcome.BUSY : Outcome.ACCEPTED;
  }

  private boolean leadsNowhere(Route route) {
    return route.info().kind() == Kind.BACK && !canGoBack;
  }

  private boolean isDue(Route route) {
    boolean timerAllows =
        !route.isTimed() || (nanosOnTop >= route.afterNanos() && !spent.contains(route));
    if (!timerAllows || route.condition() == null) {
      return timerAllows;
    }
    if (!scene.test(route.condition())) {
      spent.remove(route);
      return false;
    }
    return !spent.contains(route);
  }
}
