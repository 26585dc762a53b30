package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The state machine that takes one request at a time through its phases. */
final class Change {
  /** A change passes through these in order, and skips those with nothing to wait for. */
  enum Phase {
    /** No change is under way. */
    IDLE,
    /** The new scene prepares while the old one runs on. */
    PRELOADING,
    /** The effect covers the old scene. It ends with the old scene leaving. */
    COVERING,
    /**
     * The new scene prepares behind the effect. It ends with that scene loading and being shown.
     */
    PREPARING,
    /** The effect reveals the new scene. */
    REVEALING,
    /**
     * A {@code via} scene has been revealed, and runs while the target prepares. The effect then
     * covers it in turn.
     */
    WAITING
  }

  private final SceneStack stack;
  private final IncomingVisit incoming;
  private final RequestQueue requests;
  private final EffectPainter painter;
  private final FailureScene failureScene;
  private final GameSaves saves;
  private final Failures failures;
  private final FlowEvents events;
  private Phase phase = Phase.IDLE;
  private long phaseNanos;
  private @Nullable Request request;
  private TimedEffect effect = TimedEffect.CUT;
  private Optional<Class<?>> previous = Optional.empty();
  private boolean loadedScenes;
  private boolean wentBack;

  /** The scene to go by, until it is on the stack. */
  private @Nullable SceneType via;

  private boolean viaOnTop;

  Change(
      SceneStack stack,
      IncomingVisit incoming,
      RequestQueue requests,
      EffectPainter painter,
      FailureScene failureScene,
      GameSaves saves,
      Failures failures,
      FlowEvents events) {
    this.stack = stack;
    this.incoming = incoming;
    this.requests = requests;
    this.painter = painter;
    this.failureScene = failureScene;
    this.saves = saves;
    this.failures = failures;
    this.events = events;
  }

  Phase phase() {
    return phase;
  }

  /** Whether the top scene still runs as if nothing were happening. */
  boolean leavesTopSceneAlone() {
    return phase == Phase.IDLE || phase == Phase.PRELOADING || phase == Phase.WAITING;
  }

  /** Whether the top scene only holds the target's place. */
  boolean isViaOnTop() {
    return viaOnTop;
  }

  /** Whether a change is over, and it uncovered the top scene. */
  boolean hasGoneBack() {
    return wentBack && phase == Phase.IDLE;
  }

  /**
   * Whether scenes were loaded or unloaded since the last call, which takes time that is not game
   * time.
   */
  boolean takeLoadedScenes() {
    boolean answer = loadedScenes;
    loadedScenes = false;
    return answer;
  }

  /**
   * Starts on any request but an exit. {@code playsEffects} is asked only if there is one to play.
   */
  void start(Request next, BooleanSupplier playsEffects) {
    request = next;
    previous = Optional.ofNullable(stack.top()).map(top -> top.lifetime().type());
    incoming.showFailure(null);
    TimedEffect wanted = effectOf(next);
    effect = wanted.nanos() > 0 && playsEffects.getAsBoolean() ? wanted : TimedEffect.CUT;
    wentBack = next instanceof Request.Back;
    if (failureScene.isArriving()) {
      stack.layers().loadGameWide();
    } else {
      stack.layers().wake();
    }
    // A retained scene has nothing to prepare, unless it ends with its group.
    Route slow =
        next instanceof Request.Forward forward
                && (forward.route().info().preload() || forward.route().via() != null)
                && (forward.route().renews() != null || !stack.willReuse(forward))
            ? forward.route()
            : null;
    via = slow == null ? null : slow.via();
    failures.throwIfAny();
    if (slow != null && via == null) {
      enter(Phase.PRELOADING);
      stack.requireTop().mailbox().beginPreload();
      preload();
    } else {
      cover();
    }
  }

  void advance(long nanos) {
    phaseNanos += nanos;
    switch (phase) {
      case IDLE -> {}
      case PRELOADING -> preload();
      case COVERING -> {
        if (phaseNanos >= effect.coverNanos()) {
          swap();
        }
      }
      case PREPARING -> arriveIfPrepared();
      case REVEALING -> {
        if (phaseNanos >= effect.revealNanos()) {
          revealed();
        }
      }
      case WAITING -> awaitTarget();
    }
  }

  /** Draws the frame, unless the change {@link #leavesTopSceneAlone}. */
  void paint() {
    switch (phase) {
      case IDLE, PRELOADING, WAITING -> {}
      case COVERING -> painter.cover(effect.ease((float) phaseNanos / effect.coverNanos()));
      case PREPARING ->
          painter.await(
              via != null ? via : entering().target(),
              effect,
              !saves.isRestoring(),
              incoming.progress(),
              phaseNanos);
      case REVEALING -> painter.reveal(effect.ease((float) phaseNanos / effect.revealNanos()));
    }
  }

  /** Gives up the change, and ends the visit that was on its way in. */
  void abort() {
    incoming.abandon();
    if (request != null) {
      finish();
    }
  }

  private TimedEffect effectOf(Request next) {
    if (next instanceof Request.Back) {
      Route push = requireNonNull(stack.requireTop().pushedBy()).route();
      return push == null ? TimedEffect.CUT : push.effect().backwards();
    }
    return next instanceof Request.Forward forward ? forward.route().effect() : TimedEffect.CUT;
  }

  private void preload() {
    Mailbox mailbox = stack.requireTop().mailbox();
    if (requests.hasReset()) {
      mailbox.cancelPreload();
    }
    try {
      if (mailbox.isPreloading() && !incoming.isActive()) {
        loadedScenes = true;
        incoming.begin(entering(), pushOfIncoming());
      }
      if (mailbox.isPreloading() && !incoming.isPrepared()) {
        return;
      }
    } catch (SceneFailure failure) {
      preloadFailed(failure);
      return;
    }
    if (mailbox.endPreload()) {
      cover();
    } else {
      giveUpPreload(false);
    }
  }

  /** The failure is the new scene's alone, so the old one runs on, unless it could never leave. */
  private void preloadFailed(SceneFailure failure) {
    SceneVisit<?> top = stack.requireTop();
    top.waysOut().preloadGivenUp(requireNonNull(entering().route()));
    if (!top.hasWayOut() && failureScene.ableToShow(failure).isPresent()) {
      throw failure;
    }
    giveUpPreload(true);
  }

  private void giveUpPreload(boolean failed) {
    Request.Entering given = entering();
    incoming.abandon();
    stack.leaveGroups(null);
    if (failed) {
      // Any sooner, what the old scene's guard threw would pass for part of this failure.
      stack.requireTop().mailbox().cancelPreload();
      SceneFailure failure = failures.take().orElseThrow();
      incoming.showFailure(failure);
      Log.error("A preload failed, so the old scene runs on.", failure);
    }
    finish();
    SceneVisit<?> top = stack.requireTop();
    top.waysOut().preloadGivenUp(requireNonNull(given.route()));
    top.receiveResult(given, Optional.empty());
  }

  private void awaitTarget() {
    if (requests.hasReset()) {
      incoming.abandon();
      finish();
      requests.skipToReset(stack.requireTop());
      return;
    }
    if (!incoming.isActive()) {
      loadedScenes = true;
      incoming.begin(entering(), pushOfIncoming());
    }
    if (incoming.isPrepared()) {
      cover();
    }
  }

  private void cover() {
    if (!painter.canBeSeen()) {
      // The window was minimised while the target prepared.
      effect = TimedEffect.CUT;
    }
    painter.begin(effect);
    if (effect.coverNanos() == 0) {
      swap();
    } else {
      enter(Phase.COVERING);
    }
  }

  private void swap() {
    loadedScenes = true;
    if (request instanceof Request.Back back) {
      goBack(back.result());
      return;
    }
    Request.Entering current = entering();
    Request.Entering push = pushOfIncoming();
    if (viaOnTop) {
      leaveFor(current);
    } else {
      saves.whileLeaving(stack.keptBy(kind()), current, push, () -> leaveFor(current));
    }
    viaOnTop = false;
    failures.throwIfAny();
    if (via != null) {
      incoming.begin(new Request.Placement(current.kind(), via, List.of(), null), push);
    } else if (!incoming.isActive()) {
      incoming.begin(current, push);
    }
    enter(Phase.PREPARING);
    arriveIfPrepared();
  }

  /** Takes off the stack, and ends, what the new scene does not stand on. */
  private void leaveFor(Request.Entering next) {
    // A placement wants a fresh scene: it reloads one, or starts over.
    boolean mayRetain = next instanceof Request.Forward;
    switch (kind()) {
      case PUSH -> stack.requireTop().hide();
      case REPLACE -> stack.pop(mayRetain);
      default -> stack.popAll(mayRetain);
    }
    if (saves.isRestoring()) {
      saves.makeWayFor(next);
    }
    if (incoming.isActive()) {
      // The preload has made a new visit, which supersedes one that was retained just now.
      stack.endRetained(type -> type == next.target());
    }
    if (!viaOnTop && next instanceof Request.Forward forward && forward.route().renews() != null) {
      stack.leaveGroups(next.target());
      stack.endGroup(forward.route().renews(), forward.target());
    } else {
      stack.leaveGroups(next.target(), via);
    }
  }

  private void goBack(Optional<?> result) {
    SceneVisit<?> leaving = stack.requireTop();
    Request.Entering push = requireNonNull(leaving.pushedBy());
    // A scene that replaced the pushed one answers in its place, if it has the same type of result.
    Route route = push.route();
    SceneType pushed = route == null ? push.target() : requireNonNull(route.target());
    boolean expected = leaving.type().info().result().equals(pushed.info().result());
    saves.hold();
    stack.pop(true);
    stack.leaveGroups(null);
    failures.throwIfAny();
    SceneVisit<?> top = stack.requireTop();
    top.uncover();
    saves.release();
    // A named method comes first, or a save in @OnShow would have neither the result nor its scene.
    Runnable answer = () -> top.receiveResult(push, expected ? result : Optional.empty());
    if (route != null && route.onResult() != null) {
      answer.run();
      show(top, true);
    } else {
      show(top, true);
      answer.run();
    }
    reveal();
  }

  private Kind kind() {
    return viaOnTop ? Kind.REPLACE : entering().kind();
  }

  /** The push whose place on the stack the new scene will have. */
  private Request.@Nullable Entering pushOfIncoming() {
    return switch (kind()) {
      case PUSH -> entering();
      case REPLACE -> stack.requireTop().pushedBy();
      default -> null;
    };
  }

  private void arriveIfPrepared() {
    if (incoming.isPrepared()) {
      loadedScenes = true;
      SceneVisit<?> arrived = incoming.arrive();
      viaOnTop = via != null;
      via = null;
      if (!viaOnTop && !(saves.isRestoring() && requests.isPlacing())) {
        saves.release();
      }
      show(arrived, false);
      reveal();
    }
  }

  private void show(SceneVisit<?> top, boolean isReturn) {
    top.frameHooks().fitWindow();
    // A guard that @OnLoad or @OnResize asked may have thrown.
    failures.throwIfAny();
    top.show(new Shown(previous, isReturn));
  }

  private void reveal() {
    if (!viaOnTop && request instanceof Request.Declared declared) {
      events.transitioned(declared.route().info());
    }
    if (effect.revealNanos() == 0) {
      revealed();
    } else {
      enter(Phase.REVEALING);
    }
  }

  private void revealed() {
    if (viaOnTop) {
      painter.end();
      enter(Phase.WAITING);
    } else {
      finish();
    }
  }

  private void finish() {
    SceneVisit<?> top = stack.top();
    if (top != null) {
      top.mailbox().endArrival();
    }
    painter.end();
    requests.finish(requireNonNull(request));
    failures.endTransition();
    request = null;
    viaOnTop = false;
    enter(Phase.IDLE);
  }

  private void enter(Phase next) {
    phase = next;
    phaseNanos = 0;
  }

  /** Only a change that brings a scene in has the phases that ask for this. */
  private Request.Entering entering() {
    return (Request.Entering) requireNonNull(request);
  }

  private record Shown(Optional<Class<?>> previous, boolean isReturn) implements Arrival {}
}
