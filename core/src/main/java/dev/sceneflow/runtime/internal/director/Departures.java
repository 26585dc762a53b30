package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides on one visit's requests to leave, and makes those of its polled and timed transitions.
 */
final class Departures {
  static final @Nullable Object[] NO_ARGUMENTS = {};

  final Mailbox mailbox = new Mailbox();
  private final SceneVisit<?> visit;
  private long nanosOnTop;

  /**
   * A timed transition fires once a visit, or going back from a timed push would push again. A
   * polled one whose preload failed is here until its condition is false, or it would fail again on
   * each frame.
   */
  private @Nullable List<Route> spent;

  /** While the scene loads or fades in, its request goes ahead of waiting global ones. */
  boolean arriving;

  Departures(SceneVisit<?> visit) {
    this.visit = visit;
  }

  void startVisit() {
    nanosOnTop = 0;
    spent = null;
    arriving = true;
    mailbox.open();
  }

  /** Safe on any thread. */
  Outcome request(
      Route route, @Nullable Object[] arguments, @Nullable Consumer<Optional<?>> onResult) {
    Outcome outcome = admit(route);
    if (outcome == Outcome.ACCEPTED) {
      boolean guardPending =
          route.guard != null
              && !(visit.context.commons.threads().onGameThread() && visit.isLoaded());
      outcome =
          guardPending || guardAllows(route)
              ? mailbox.post(route.request(arguments, onResult, guardPending))
              : Outcome.GUARDED;
    }
    return outcome == Outcome.ACCEPTED
        ? outcome
        : visit.context.events.refused(route.declared(), outcome);
  }

  /** Requests whatever the guard and the condition say. They still run, since they may throw. */
  Outcome force(Route route, @Nullable Object[] arguments) {
    if (route.condition != null) {
      test(route, route.condition);
    }
    guardAllows(route);
    return leadsNowhere(route)
        ? Outcome.INACTIVE
        : mailbox.post(route.request(arguments, null, false));
  }

  boolean wouldAccept(Route route) {
    return admit(route) == Outcome.ACCEPTED && guardAllows(route);
  }

  boolean guardAllows(Route route) {
    return route.guard == null || test(route, route.guard);
  }

  /**
   * Fires the first polled or timed transition that is due. One that is held back is no refusal: it
   * is tried again.
   */
  void poll(long nanos) {
    nanosOnTop += nanos;
    for (Route route : visit.sceneType.automatic()) {
      if (admit(route) == Outcome.ACCEPTED
          && isDue(route)
          && guardAllows(route)
          && mailbox.post(route.request(NO_ARGUMENTS, null, false)) == Outcome.ACCEPTED) {
        if (route.afterNanos >= 0) {
          spend(route);
        }
        return;
      }
    }
  }

  /** Whether the scene has yet to be updated, and has a transition that fires at once. */
  boolean leavesAtOnce() {
    if (nanosOnTop == 0) {
      for (Route route : visit.sceneType.automatic()) {
        if (route.afterNanos == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The scene stays, and may ask again. */
  void preloadFailed(Route route) {
    if (route.condition != null) {
      spend(route);
    }
    mailbox.open();
  }

  private Outcome admit(Route route) {
    Outcome outcome = mailbox.peekOutcome();
    if (outcome != Outcome.ACCEPTED) {
      return outcome;
    }
    if (leadsNowhere(route)) {
      return Outcome.INACTIVE;
    }
    return visit.context.steered || (visit.context.globals.isWaiting() && !arriving)
        ? Outcome.BUSY
        : Outcome.ACCEPTED;
  }

  private boolean leadsNowhere(Route route) {
    return route.kind == TransitionInfo.Kind.BACK && visit.pushedBy == null;
  }

  private boolean isDue(Route route) {
    boolean timerAllows =
        route.afterNanos < 0 || (nanosOnTop >= route.afterNanos && !isSpent(route));
    if (!timerAllows || route.condition == null) {
      return timerAllows;
    }
    boolean holds = test(route, route.condition);
    if (!holds && spent != null) {
      spent.remove(route);
    }
    return holds && !isSpent(route);
  }

  private boolean isSpent(Route route) {
    return spent != null && spent.contains(route);
  }

  private void spend(Route route) {
    if (spent == null) {
      spent = new ArrayList<>();
    }
    spent.add(route);
  }

  private boolean test(Route route, String method) {
    return route.declarer == null
        ? visit.test(method)
        : visit.enclosing(route.declarer.type()).test(method);
  }
}
