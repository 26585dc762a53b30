package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.save.SaveException;
import dev.sceneflow.runtime.save.Snapshot;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides on one visit's requests to leave, and makes those of its polled and timed transitions.
 */
final class WaysOut implements SceneContent.Requester {
  private static final Object[] NO_ARGUMENTS = {};

  private final Mailbox mailbox;
  private final Routes routes;
  private final Lifetime<?> scene;
  private final Predicate<Mailbox> heldBack;
  private final FlowEvents events;
  private final Threads threads;

  /**
   * For each automatic transition. A timed one fires once a visit, or going back from a timed push
   * would push again. A polled one whose preload was given up is spent until its condition is
   * false, or it would fail again on each frame.
   */
  private final boolean[] spent;

  private long nanosOnTop;
  private boolean canGoBack;

  WaysOut(
      Mailbox mailbox,
      Routes routes,
      Lifetime<?> scene,
      Predicate<Mailbox> heldBack,
      FlowEvents events,
      Threads threads) {
    this.mailbox = mailbox;
    this.routes = routes;
    this.scene = scene;
    this.heldBack = heldBack;
    spent = new boolean[routes.automatic().size()];
    this.events = events;
    this.threads = threads;
  }

  void reset(boolean aboveBottom) {
    nanosOnTop = 0;
    Arrays.fill(spent, false);
    canGoBack = aboveBottom;
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return submit(routes.named(transition), arguments, null);
  }

  <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return submit(routes.named(transition), arguments, Request.erase(onResult));
  }

  /** A snapshot that does not fit is refused as by a guard, since a request never throws. */
  Outcome restore(Snapshot snapshot) {
    Outcome outcome = mailbox.peekOutcome(Kind.RESET);
    if (outcome != Outcome.ACCEPTED || heldBack.test(mailbox)) {
      return outcome == Outcome.ACCEPTED ? Outcome.BUSY : outcome;
    }
    try {
      return mailbox.post(new Request.Restore(scene.snapshots().decode(snapshot)));
    } catch (SaveException e) {
      Log.error("A save cannot be restored, so the game runs on.", e);
      return Outcome.GUARDED;
    }
  }

  /** A restore has put back what this push made, so its timer must not push again. */
  void pushWasRestored(Route push) {
    int index = routes.automatic().indexOf(push);
    if (index >= 0 && push.isTimed()) {
      spent[index] = true;
    }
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
        : mailbox.post(Request.Declared.of(route, arguments, null, false));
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
    for (int i = 0; i < spent.length; i++) {
      Route route = routes.automatic().get(i);
      if (admit(route) == Outcome.ACCEPTED
          && isDue(route, i)
          && guardAllows(route)
          && mailbox.post(Request.Declared.of(route, NO_ARGUMENTS, null, false))
              == Outcome.ACCEPTED) {
        spent[i] = route.isTimed();
        return;
      }
    }
  }

  /** Whether the scene has yet to be updated, and has a transition that fires at once. */
  boolean leavesAtOnce() {
    return nanosOnTop == 0
        && routes.automatic().stream().anyMatch(route -> route.afterNanos() == 0);
  }

  void preloadGivenUp(Route route) {
    if (route.condition() != null) {
      spent[routes.automatic().indexOf(route)] = true;
    }
  }

  /** Whether a polled or timed transition that is not spent may still fire. */
  boolean mayFireByItself() {
    for (int i = 0; i < spent.length; i++) {
      if (!spent[i] && !leadsNowhere(routes.automatic().get(i))) {
        return true;
      }
    }
    return false;
  }

  boolean hasTimerRunning() {
    for (int i = 0; i < spent.length; i++) {
      if (!spent[i] && routes.automatic().get(i).isTimed()) {
        return true;
      }
    }
    return false;
  }

  private Outcome submit(
      Route route, @Nullable Object[] arguments, @Nullable Consumer<Optional<?>> onResult) {
    Outcome outcome = admit(route);
    if (outcome == Outcome.ACCEPTED) {
      boolean guardPending = route.guard() != null && !(threads.onGameThread() && scene.isLoaded());
      outcome =
          guardPending || guardAllows(route)
              ? mailbox.post(Request.Declared.of(route, arguments, onResult, guardPending))
              : Outcome.GUARDED;
    }
    return outcome == Outcome.ACCEPTED ? outcome : events.refused(route.info(), outcome);
  }

  private Outcome admit(Route route) {
    Outcome outcome = mailbox.peekOutcome(route.info().kind());
    if (outcome != Outcome.ACCEPTED) {
      return outcome;
    }
    if (leadsNowhere(route)) {
      return Outcome.INACTIVE;
    }
    return heldBack.test(mailbox) ? Outcome.BUSY : Outcome.ACCEPTED;
  }

  private boolean leadsNowhere(Route route) {
    return route.info().kind() == Kind.BACK && !canGoBack;
  }

  private boolean isDue(Route route, int index) {
    boolean timerAllows =
        !route.isTimed() || (nanosOnTop >= route.afterNanos() && !spent[index] && !isBeaten(route));
    if (!timerAllows || route.condition() == null) {
      return timerAllows;
    }
    boolean holds = scene.test(route.condition());
    spent[index] &= holds;
    return holds && !spent[index];
  }

  /**
   * One long frame can make several timers due, and the checks count on the shorter firing first.
   */
  private boolean isBeaten(Route timed) {
    for (int i = 0; i < spent.length; i++) {
      Route other = routes.automatic().get(i);
      if (other.isTimed()
          && !spent[i]
          && other.guard() == null
          && other.condition() == null
          && other.afterNanos() < timed.afterNanos()) {
        return true;
      }
    }
    return false;
  }
}
