package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says whose turn it is: the director's placements, then the top scene, then the global queue. */
final class RequestQueue {
  private final Deque<Request.Placement> placements = new ArrayDeque<>();
  private final GlobalQueue globals;
  private final SceneTypes types;
  private final Failures failures;
  private final FlowEvents events;
  private volatile boolean steered;

  RequestQueue(GlobalQueue globals, SceneTypes types, Failures failures, FlowEvents events) {
    this.globals = globals;
    this.types = types;
    this.failures = failures;
    this.events = events;
  }

  /** Unloads the stack, and builds this one. */
  void startOver(StackDescription stack) {
    placements.clear();
    stack.entries().forEach(entry -> place(placements.isEmpty() ? Kind.RESET : Kind.PUSH, entry));
  }

  void replaceTop(StackDescription.Entry entry) {
    place(Kind.REPLACE, entry);
  }

  boolean isPlacing() {
    return !placements.isEmpty();
  }

  Request.@Nullable Placement takePlacement() {
    return placements.poll();
  }

  /** The next transition, if one is asked for and still allowed. Call {@link #finish} after it. */
  @Nullable Request next(SceneVisit<?> top) {
    Request own = top.mailbox().request();
    if (own instanceof Request.Declared way
        && way.guardPending()
        && !top.waysOut().guardAllows(way.route())) {
      return refuse(way, top, Outcome.GUARDED);
    }
    if (own != null) {
      return own;
    }
    Request.Declared global = globals.head();
    if (global == null || !top.mailbox().hold()) {
      return null;
    }
    return globals.pushesSceneOnStack(global) ? refuse(global, top, Outcome.BUSY) : global;
  }

  void finish(Request request) {
    if (request instanceof Request.Declared declared && declared.route().info().isGlobal()) {
      globals.dropHead();
    }
  }

  boolean isEmpty(@Nullable SceneVisit<?> top) {
    return !isPlacing()
        && globals.head() == null
        && (top == null || top.mailbox().request() == null);
  }

  /** Whether a request waits that will unload the whole stack anyway. */
  boolean hasReset() {
    return globals.hasReset();
  }

  /**
   * Refuses the global pushes that wait ahead of that one, since they would have nothing to return
   * to.
   */
  void skipToReset(SceneVisit<?> top) {
    for (Request.Declared head = globals.head();
        head != null && head.route().info().kind() != Kind.RESET;
        head = globals.head()) {
      refuse(head, top, Outcome.BUSY);
    }
    top.mailbox().reopen();
  }

  /** Whether a request to this mailbox must give way. Safe on any thread. */
  boolean holdsBack(Mailbox mailbox) {
    return steered || (globals.head() != null && !mailbox.isArriving() && !mailbox.isPreloading());
  }

  /** From now on, the game's own requests are held back, and only those of {@link #force} count. */
  void steer() {
    steered = true;
    globals.disconnect();
  }

  /** Requests a transition whatever its guard, condition or timer says. */
  Outcome force(
      TransitionInfo transition, @Nullable Object[] arguments, @Nullable SceneVisit<?> top) {
    if (transition.isGlobal()) {
      return globals.request(transition.name(), arguments);
    }
    return top != null && transition.from().equals(Optional.of(top.type().info().name()))
        ? top.waysOut().force(transition.name(), arguments)
        : Outcome.INACTIVE;
  }

  void close() {
    placements.clear();
    globals.close();
  }

  private void place(Kind kind, StackDescription.Entry entry) {
    Route push = entry.push() == null ? null : types.route(entry.push());
    placements.add(
        new Request.Placement(kind, types.named(entry.scene()), entry.arguments(), push));
  }

  /** Turns down a request that was accepted before all was known. */
  private Request.@Nullable Declared refuse(
      Request.Declared request, SceneVisit<?> top, Outcome outcome) {
    failures.throwIfAny();
    finish(request);
    top.mailbox().reopen();
    events.refused(request.route().info(), outcome);
    top.receiveResult(request, Optional.empty());
    return null;
  }
}
