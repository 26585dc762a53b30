package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.input.InputRouter;
import dev.sceneflow.runtime.internal.scope.Assets;
import dev.sceneflow.runtime.internal.scope.Threads;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One running game: runs its frames, chooses the next change, and deals with failure and the end.
 */
public final class Stage {
  /** A longer frame, as when the window is dragged, slows the game instead of skipping ahead. */
  private static final long MAX_FRAME_NANOS = 100_000_000;

  /** All that the frame after a load may count, since most of its time was the load's. */
  private static final long AFTER_LOAD_NANOS = 16_666_667;

  final Context context;
  final SceneStack stack;
  final Incoming incoming;
  final Change change;
  final Painter painter;
  final InputRouter input = new InputRouter();

  /** The director's own moves, which go before any request and with no frame between them. */
  final Deque<Request> moves = new ArrayDeque<>();

  private final Updater updater;

  // Parts of the context that every frame needs, kept a step closer.
  private final Threads threads;
  private final Assets assets;
  private final Failures failures;
  private final Window window;

  private boolean running = true;
  private boolean inFrame;
  private boolean closeRequested;
  private boolean closeForced;
  private boolean resized;
  private boolean recovering;

  /** Nothing is loaded until the first frame with a size. */
  public Stage(Wiring wiring, Surface surface, GameOptions options) {
    options.checks().ifPresent(policy -> Starts.requireSound(wiring.table(), policy));
    context = new Context(wiring, surface, options);
    threads = context.commons.threads();
    assets = context.commons.assets();
    failures = context.failures;
    window = context.window;
    stack = new SceneStack(context);
    incoming = new Incoming(context, stack);
    painter = new Painter(context, stack, incoming);
    change = new Change(context, stack, incoming, painter);
    updater = new Updater(stack, input, incoming, options.fixedStep());
    moves.addAll(Starts.of(context));
    wiring.globalRequests().connect(context.globals);
  }

  public InputRouter input() {
    return input;
  }

  public boolean isRunning() {
    return running;
  }

  public void resize(int width, int height, float pixelRatio) {
    window.resize(width, height, pixelRatio);
    resized = window.hasSize();
  }

  public void requestClose() {
    closeRequested = true;
  }

  public void frame(double elapsedSeconds) {
    long cap = change.takeDidWork() ? AFTER_LOAD_NANOS : MAX_FRAME_NANOS;
    run(Math.min(cap, Math.max(0, Math.round(elapsedSeconds * 1e9))), true);
  }

  /** A frame in which no time passes, and no scene is updated or drawn. */
  public void applyChanges() {
    run(0, false);
  }

  /** Unloads everything. From inside a frame, that waits for the frame's end. */
  public void close() {
    requireGameThread();
    if (inFrame) {
      closeForced = true;
    } else {
      end();
    }
  }

  boolean hasPendingWork() {
    SceneVisit<?> top = stack.top();
    return running
        && (closeRequested
            || change.phase() != Phase.IDLE
            || !moves.isEmpty()
            || context.globals.isWaiting()
            || failures.any()
            || (top != null && top.departures.mailbox.request() != null));
  }

  private void run(long nanos, boolean withScenes) {
    requireGameThread();
    if (inFrame) {
      throw new IllegalStateException(
          "A frame cannot be run from inside a scene's hook or a listener.");
    }
    if (!running) {
      return;
    }
    inFrame = true;
    try {
      betweenFrames(nanos);
      if (running && withScenes) {
        play(nanos);
      }
      failures.throwIfAny();
    } catch (SceneFailure failure) {
      if (!running) {
        throw failure;
      }
      recover();
    } finally {
      inFrame = false;
    }
    if (closeForced) {
      end();
    }
  }

  private void betweenFrames(long nanos) {
    failures.throwIfAny();
    context.events.tellRefusalsOfOtherThreads();
    if (closeRequested && scenesAgreeToClose()) {
      end();
      return;
    }
    if (!window.hasSize()) {
      return;
    }
    if (resized) {
      resized = false;
      stack.visits().forEach(SceneVisit::fitWindow);
    }
    // A guard that throws cannot fail the request that asked it, so its failure waits here.
    failures.throwIfAny();
    assets.uploadSome();
    if (change.phase() != Phase.IDLE) {
      change.advance(nanos);
    } else if (moves.isEmpty()) {
      startNextRequest();
    }
    while (change.phase() == Phase.IDLE && !moves.isEmpty()) {
      start(moves.remove());
    }
    recovering &= change.phase() != Phase.IDLE;
  }

  private void play(long nanos) {
    SceneVisit<?> top = stack.top();
    if (top == null || change.phase() == Phase.PREPARING) {
      input.dispatch(null);
    } else {
      updater.update(top, nanos, change.allowsInput());
    }
    if (window.isVisible()) {
      change.paint();
    }
  }

  private void startNextRequest() {
    SceneVisit<?> top = requireNonNull(stack.top());
    Mailbox mailbox = top.departures.mailbox;
    Request request = mailbox.request();
    if (request != null) {
      if (!request.guardPending || top.departures.guardAllows(request.route)) {
        start(request);
      } else {
        refuse(top, request, Outcome.GUARDED);
      }
    } else if (context.globals.isWaiting() && mailbox.hold()) {
      Request global = context.globals.head();
      if (GlobalQueue.pushesSceneOnStack(global.route)) {
        refuse(top, global, Outcome.BUSY);
      } else {
        start(global);
      }
    }
  }

  /**
   * Turns down a request that was accepted before all was known. Its callback is still owed an
   * answer.
   */
  private void refuse(SceneVisit<?> top, Request request, Outcome outcome) {
    failures.throwIfAny();
    context.globals.finish(request);
    top.departures.mailbox.open();
    context.events.refused(request.route.declared(), outcome);
    top.receiveResult(request, Optional.empty());
  }

  private void start(Request request) {
    context.events.attachDiagnostics();
    if (request.route.kind == Kind.EXIT) {
      failures.during(request.route.info);
      context.events.transitioned(request.route.info);
      end();
    } else {
      change.start(request);
    }
  }

  private boolean scenesAgreeToClose() {
    closeRequested = false;
    AtomicBoolean vetoed = new AtomicBoolean();
    for (int i = stack.visits().size() - 1; i >= 0 && !vetoed.get(); i--) {
      stack.visits().get(i).askToClose(() -> vetoed.set(true));
    }
    return !vetoed.get();
  }

  /** Shows the failure scene, unless there is none or it is what failed. */
  private void recover() {
    Optional<SceneInfo> failureScene =
        context.wiring.table().scenes().stream().filter(SceneInfo::failure).findFirst();
    SceneType type =
        failureScene.isPresent() ? context.types.named(failureScene.get().name()) : null;
    if (type == null || recovering || failures.blames(type)) {
      end();
      return;
    }
    clearStack();
    stack.unloadRetained(visit -> visit.sceneType == type);
    Log.error(
        "Showing " + type.info.simpleName() + ", since a scene threw.", failures.takeToShow());
    recovering = true;
    moves.add(Starts.move(Kind.RESET, type, Departures.NO_ARGUMENTS, Look.CUT));
  }

  private void clearStack() {
    moves.clear();
    change.abort();
    stack.popAll(false);
    stack.leaveGroups(null);
  }

  /** Throws what a scene threw, once all is freed. */
  private void end() {
    if (!running) {
      return;
    }
    running = false;
    context.globals.close();
    context.wiring.globalRequests().disconnect();
    clearStack();
    stack.unloadRetained(visit -> true);
    threads.shutDown();
    context.commons.arenas().clear();
    context.events.close();
    SceneFailure failure = failures.take();
    if (failure != null) {
      throw failure;
    }
  }

  private void requireGameThread() {
    if (!threads.onGameThread()) {
      throw threads.wrongThread("The director");
    }
  }
}
