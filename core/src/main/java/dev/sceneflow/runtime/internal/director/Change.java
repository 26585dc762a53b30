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
    REVEALING
  }

  private final SceneStack stack;
  private final IncomingVisit incoming;
  private final LoadProgress progress;
  private final RequestQueue requests;
  private final EffectPainter painter;
  private final Failures failures;
  private final FlowEvents events;
  private Phase phase = Phase.IDLE;
  private long phaseNanos;
  private @Nullable Request request;
  private TimedEffect effect = TimedEffect.CUT;
  private Optional<Class<?>> previous = Optional.empty();
  private boolean loadedScenes;

  Change(
      SceneStack stack,
      IncomingVisit incoming,
      LoadProgress progress,
      RequestQueue requests,
      EffectPainter painter,
      Failures failures,
      FlowEvents events) {
    this.stack = stack;
    this.incoming = incoming;
    this.progress = progress;
    this.requests = requests;
    this.painter = painter;
    this.failures = failures;
    this.events = events;
  }

  Phase phase() {
    return phase;
  }

  /** Whether the top scene still runs as if nothing were happening. */
  boolean leavesTopSceneAlone() {
    return phase == Phase.IDLE || phase == Phase.PRELOADING;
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
    progress.forgetFailure();
    effect = TimedEffect.CUT;
    boolean preloads = false;
    if (next instanceof Request.Declared declared) {
      TimedEffect wanted = effectOf(declared);
      effect = wanted.nanos() > 0 && playsEffects.getAsBoolean() ? wanted : TimedEffect.CUT;
      // A retained scene has nothing to preload.
      preloads = declared.route().info().preload() && !stack.willReuse(next);
    }
    failures.throwIfAny();
    if (preloads) {
      enter(Phase.PRELOADING);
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
          finish();
        }
      }
    }
  }

  /** Draws the frame, unless the change {@link #leavesTopSceneAlone}. */
  void paint() {
    switch (phase) {
      case IDLE, PRELOADING -> {}
      case COVERING -> painter.cover(effect.ease((float) phaseNanos / effect.coverNanos()));
      case PREPARING ->
          painter.await(
              requireNonNull(request().target()), effect, progress.progress(), phaseNanos);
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

  private TimedEffect effectOf(Request.Declared next) {
    if (next.kind() != Kind.BACK) {
      return next.route().effect();
    }
    Route push = requireNonNull(stack.requireTop().pushedBy()).route();
    return push == null ? TimedEffect.CUT : push.effect().backwards();
  }

  /** A failure here is the new scene's alone, so the old one runs on. */
  private void preload() {
    try {
      if (!incoming.hasBegun()) {
        loadedScenes = true;
        incoming.begin(request(), pushOfIncoming());
      }
      if (!incoming.isPrepared()) {
        return;
      }
    } catch (SceneFailure failure) {
      giveUpPreload();
      return;
    }
    cover();
  }

  private void giveUpPreload() {
    Request failed = request();
    incoming.abandon();
    stack.leaveGroups(null);
    SceneFailure failure = failures.take().orElseThrow();
    progress.rememberFailure(failure);
    Log.error("A preload failed, so the old scene runs on.", failure);
    finish();
    stack.requireTop().waysOut().preloadFailed(requireNonNull(failed.route()));
    stack.requireTop().receiveResult(failed, Optional.empty());
  }

  private void cover() {
    painter.begin(effect);
    if (effect.coverNanos() == 0) {
      swap();
    } else {
      enter(Phase.COVERING);
    }
  }

  private void swap() {
    loadedScenes = true;
    Request current = request();
    if (current.kind() == Kind.BACK) {
      goBack();
      return;
    }
    Request push = pushOfIncoming();
    // A placement wants a fresh scene: it reloads one, or starts over.
    boolean mayRetain = current instanceof Request.Declared;
    switch (current.kind()) {
      case PUSH -> stack.requireTop().hide();
      case REPLACE -> stack.pop(mayRetain);
      default -> stack.popAll(mayRetain);
    }
    if (incoming.hasBegun()) {
      // The preload has made a new visit, which supersedes one that was retained just now.
      stack.endRetained(type -> type == current.target());
    }
    stack.leaveGroups(current.target());
    failures.throwIfAny();
    if (!incoming.hasBegun()) {
      incoming.begin(current, push);
    }
    enter(Phase.PREPARING);
    arriveIfPrepared();
  }

  private void goBack() {
    SceneVisit<?> leaving = stack.requireTop();
    Request push = requireNonNull(leaving.pushedBy());
    // A scene that replaced the pushed one answers in its place, if it has the same type of result.
    boolean expected =
        leaving.type().info().result().equals(requireNonNull(push.target()).info().result());
    List<@Nullable Object> given = request().arguments();
    Optional<?> result = Optional.ofNullable(expected && !given.isEmpty() ? given.get(0) : null);
    stack.pop(true);
    stack.leaveGroups(null);
    failures.throwIfAny();
    SceneVisit<?> top = stack.requireTop();
    top.waysOut().mailbox().openForArrival();
    show(top, true);
    top.receiveResult(push, result);
    reveal();
  }

  /** The push whose place on the stack the new scene will have. */
  private @Nullable Request pushOfIncoming() {
    return switch (request().kind()) {
      case PUSH -> request;
      case REPLACE -> stack.requireTop().pushedBy();
      default -> null;
    };
  }

  private void arriveIfPrepared() {
    if (incoming.isPrepared()) {
      loadedScenes = true;
      show(incoming.arrive(), false);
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
    if (request instanceof Request.Declared declared) {
      events.transitioned(declared.route().info());
    }
    if (effect.revealNanos() == 0) {
      finish();
    } else {
      enter(Phase.REVEALING);
    }
  }

  private void finish() {
    SceneVisit<?> top = stack.top();
    if (top != null) {
      top.waysOut().mailbox().endArrival();
    }
    painter.end();
    requests.finish(request());
    failures.endTransition();
    request = null;
    enter(Phase.IDLE);
  }

  private void enter(Phase next) {
    phase = next;
    phaseNanos = 0;
  }

  private Request request() {
    return requireNonNull(request);
  }

  private record Shown(Optional<Class<?>> previous, boolean isReturn) implements Arrival {}
}
