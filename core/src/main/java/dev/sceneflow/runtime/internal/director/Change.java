package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.SceneFailure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state machine that takes one request at a time through its {@link Phase}s. */
final class Change {
  private final Context context;
  private final SceneStack stack;
  private final Incoming incoming;
  private final Painter painter;
  private Phase phase = Phase.IDLE;
  private @Nullable Request request;
  private Look look = Look.CUT;
  private long phaseNanos;
  private @Nullable Class<?> previous;
  private @Nullable Request poppedPush;
  private @Nullable Object result;
  private boolean didWork;

  Change(Context context, SceneStack stack, Incoming incoming, Painter painter) {
    this.context = context;
    this.stack = stack;
    this.incoming = incoming;
    this.painter = painter;
  }

  Phase phase() {
    return phase;
  }

  /** Whether the top scene still runs as if nothing were happening. */
  boolean allowsInput() {
    return phase == Phase.IDLE || phase == Phase.PRELOADING;
  }

  /**
   * Whether scenes were loaded or unloaded since the last call, which takes time that is not game
   * time.
   */
  boolean takeDidWork() {
    boolean answer = didWork;
    didWork = false;
    return answer;
  }

  void start(Request next) {
    Route route = next.route;
    SceneVisit<?> top = stack.top();
    request = next;
    previous = top == null ? null : top.type();
    look = lookOf(route, top);
    context.failures.during(route.info);
    incoming.forgetFailure();
    if (route.preload && !isRetained(next)) {
      enter(Phase.PRELOADING);
      didWork = true;
      preload(true);
    } else {
      cover();
    }
  }

  void advance(long nanos) {
    phaseNanos += nanos;
    switch (phase) {
      case IDLE -> {}
      case PRELOADING -> preload(false);
      case COVERING -> {
        if (phaseNanos >= look.coverNanos()) {
          swap();
        }
      }
      case PREPARING -> {
        if (incoming.isPrepared()) {
          arrive();
        }
      }
      case REVEALING -> {
        if (phaseNanos >= look.revealNanos()) {
          finish();
        }
      }
    }
  }

  void paint() {
    switch (phase) {
      case IDLE, PRELOADING -> painter.scenes();
      case COVERING -> painter.faded(look.ease((float) phaseNanos / look.coverNanos()));
      case PREPARING -> painter.waiting(look, requireNonNull(request().route.target), phaseNanos);
      case REVEALING -> painter.revealed(look, look.ease((float) phaseNanos / look.revealNanos()));
    }
  }

  /** Gives up the change, and unloads the scene that was on its way in. */
  void abort() {
    incoming.abandon();
    if (request != null) {
      finish();
    }
  }

  private Look lookOf(Route route, @Nullable SceneVisit<?> top) {
    Look declared =
        route.kind == Kind.BACK
            ? requireNonNull(requireNonNull(top).pushedBy).route.look.backwards()
            : route.look;
    return route.info != null
            && declared.nanos() > 0
            && context.window.isVisible()
            && context.options.playsEffects()
        ? declared
        : Look.CUT;
  }

  /** A retained scene has nothing to preload. */
  private boolean isRetained(Request next) {
    List<SceneVisit<?>> leaving =
        switch (next.route.kind) {
          case REPLACE -> List.<SceneVisit<?>>of(requireNonNull(stack.top()));
          case RESET -> stack.visits();
          default -> List.of();
        };
    return stack.willReuse(requireNonNull(next.route.target), next.arguments, leaving);
  }

  /** A failure here is the new scene's alone, so the old one runs on. */
  private void preload(boolean starting) {
    try {
      if (starting) {
        incoming.begin(request(), placeOfIncoming());
      }
      if (!incoming.isPrepared()) {
        return;
      }
    } catch (SceneFailure failure) {
      Request failed = request();
      incoming.abandon();
      stack.leaveGroups(null);
      incoming.rememberFailure(requireNonNull(context.failures.take()));
      finish();
      SceneVisit<?> top = requireNonNull(stack.top());
      top.departures.preloadFailed(failed.route);
      top.receiveResult(failed, Optional.empty());
      return;
    }
    cover();
  }

  private void cover() {
    if (look.isTwoImage()) {
      painter.takeSnapshot(look);
    }
    if (look.coverNanos() == 0) {
      swap();
    } else {
      enter(Phase.COVERING);
    }
  }

  private void swap() {
    didWork = true;
    Request current = request();
    Request place = placeOfIncoming();
    leave(current);
    if (incoming.hasBegun()) {
      // The preload has made a new visit, which supersedes one that was retained just now.
      stack.unloadRetained(visit -> visit.sceneType == current.route.target);
    }
    stack.leaveGroups(current.route.target);
    context.failures.throwIfAny();
    if (current.route.kind == Kind.BACK) {
      uncover();
      return;
    }
    if (!incoming.hasBegun()) {
      incoming.begin(current, place);
    }
    if (incoming.isPrepared()) {
      arrive();
    } else {
      enter(Phase.PREPARING);
    }
  }

  private void leave(Request current) {
    // The director's own moves want a fresh scene: they reload it, or start over.
    boolean mayRetain = current.route.info != null;
    switch (current.route.kind) {
      case PUSH -> requireNonNull(stack.top()).hide();
      case REPLACE -> stack.pop(mayRetain);
      case RESET, EXIT -> stack.popAll(mayRetain);
      case BACK -> {
        SceneVisit<?> top = requireNonNull(stack.top());
        poppedPush = requireNonNull(top.pushedBy);
        boolean expected =
            top.sceneType
                .info
                .result()
                .equals(requireNonNull(poppedPush.route.target).info.result());
        result = expected && current.arguments.length > 0 ? current.arguments[0] : null;
        stack.pop(mayRetain);
      }
    }
  }

  /** The push whose place on the stack the new scene will have. */
  private @Nullable Request placeOfIncoming() {
    return switch (request().route.kind) {
      case PUSH -> request;
      case REPLACE -> requireNonNull(stack.top()).pushedBy;
      default -> null;
    };
  }

  private void arrive() {
    didWork = true;
    SceneVisit<?> visit = incoming.load();
    stack.push(visit);
    visit.show(previous, false);
    reveal();
  }

  private void uncover() {
    SceneVisit<?> top = requireNonNull(stack.top());
    top.departures.arriving = true;
    top.departures.mailbox.open();
    top.show(previous, true);
    top.receiveResult(requireNonNull(poppedPush), Optional.ofNullable(result));
    reveal();
  }

  private void reveal() {
    context.events.transitioned(request().route.info);
    if (look.revealNanos() == 0) {
      finish();
    } else {
      enter(Phase.REVEALING);
    }
  }

  private void finish() {
    SceneVisit<?> top = stack.top();
    if (top != null) {
      top.departures.arriving = false;
    }
    if (look.isTwoImage()) {
      painter.dropSnapshot();
    }
    context.globals.finish(request());
    context.failures.during(null);
    request = null;
    poppedPush = null;
    result = null;
    enter(Phase.IDLE);
  }

  private void enter(Phase next) {
    phase = next;
    phaseNanos = 0;
  }

  private Request request() {
    return requireNonNull(request);
  }
}
