package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.LoadingIndicator;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.code.HeapReserve;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.director.Change.Phase;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.input.InputRouter;
import dev.sceneflow.runtime.internal.scope.Scopes;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.save.Snapshots;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One game: makes its parts, runs its frames, and deals with failure and the end. */
public final class RunningGame {
  /** A longer frame, as when the window is dragged, slows the game instead of skipping ahead. */
  private static final long MAX_FRAME_NANOS = 100_000_000;

  /** All that the frame after a load may count, since most of its time was the load's. */
  private static final long AFTER_LOAD_NANOS = 16_666_667;

  private final Threads threads = new Threads();
  private final InputRouter input = new InputRouter();
  private final RunawayWatch runaways = new RunawayWatch();
  private final WindowSize window;
  private final FlowEvents events;
  private final Failures failures;
  private final Scopes scopes;
  private final SceneStack stack;
  private final IncomingVisit incoming;
  private final Presence presence;
  private final RequestQueue requests;
  private final FailureScene failureScene;
  private final GameSaves saves;
  private final Change change;
  private final Updater updater;
  private final Painter painter;
  private final GameAccess access;
  private final UserCode.Question effectsWanted;
  private boolean running = true;
  private boolean inFrame;
  private boolean closeRequested;
  private boolean closeForced;
  private boolean resized;

  /**
   * Nothing is loaded until the first frame with a size.
   *
   * @param watchers asked as each scene, group or layer is about to be constructed
   */
  public RunningGame(
      Wiring wiring,
      Surface surface,
      GameOptions options,
      SceneContent.Opener contents,
      Function<Class<?>, List<CallWatcher>> watchers) {
    options.checks().ifPresent(policy -> Startup.requireSound(wiring.table(), policy));
    effectsWanted = options::playsEffects;
    window = new WindowSize(options.logicalSize().orElse(null));
    events = new FlowEvents(options.listeners(), threads);
    failures = new Failures(events::failed);
    scopes = new Scopes(surface, threads);
    SceneTypes types = new SceneTypes(wiring);
    Embedding embedding = surface instanceof Embedding engine ? engine : Embedding.NONE;
    RestoredFields restored = new RestoredFields();
    Lifetimes lifetimes =
        new Lifetimes(scopes, failures, watchers, embedding, restored, this::saves);

    GlobalQueue globals = new GlobalQueue(wiring.globalRequests(), types.globalRoutes(), events);
    requests = new RequestQueue(globals, types, failures, events);
    failureScene = new FailureScene(wiring, types);
    VisitFactory visits =
        new VisitFactory(
            lifetimes,
            requests,
            failureScene,
            window,
            events,
            threads,
            options.fixedStep().toNanos());
    LiveLayers layers = new LiveLayers(wiring.layers(), visits, input, this::loading);
    stack = new SceneStack(new LiveGroups(lifetimes, layers), layers, failures);
    presence = new Presence(stack);
    saves = new GameSaves(wiring, stack, restored, contents, threads);
    incoming = new IncomingVisit(stack, visits, contents, scopes, threads);
    painter = new Painter(surface, stack, window);
    LoadingIndicator indicator = options.loadingIndicator().orElseGet(ProgressBar::new);
    EffectPainter effects = new EffectPainter(painter, surface, types, indicator, failures);
    change = new Change(stack, incoming, requests, effects, failureScene, saves, failures, events);
    updater = new Updater(stack, input);
    access = new GameAccess(wiring, stack, incoming, change, requests, painter, scopes, events);
    requests.startOver(
        StackDescription.saveIn(wiring)
            .map(saves::decode)
            .map(saves::beginRestore)
            .orElseGet(() -> Startup.stackOf(wiring)));
    globals.connect();
    embedding.attach(this);
  }

  /** For tests and development mode. */
  public GameAccess access() {
    return access;
  }

  public Snapshots snapshots() {
    return saves;
  }

  public InputRouter input() {
    return input;
  }

  public boolean isRunning() {
    return running;
  }

  /** Whether no change is asked for or under way. */
  public boolean isAtRest() {
    return !running
        || (!closeRequested
            && change.phase() == Phase.IDLE
            && requests.isEmpty(stack.top())
            && !failures.any());
  }

  /** Whether a stack, such as that of the start, is still being built. */
  public boolean isPlacing() {
    return running && (requests.isPlacing() || change.phase() == Phase.PREPARING);
  }

  /** Describes a cycle of changes that keeps going round with no frame of input, once for each. */
  public Optional<String> takeRunaway() {
    return runaways.takeNews();
  }

  public void resize(int width, int height, float pixelRatio) {
    window.resize(width, height, pixelRatio);
    resized = window.hasSize();
  }

  public void requestClose() {
    closeRequested = true;
  }

  public void setFocused(boolean focused) {
    presence.setFocused(focused);
    announcePresence();
  }

  public void setSuspended(boolean suspended) {
    presence.setSuspended(suspended);
    announcePresence();
  }

  public void frame(double elapsedSeconds) {
    long cap = change.takeLoadedScenes() ? AFTER_LOAD_NANOS : MAX_FRAME_NANOS;
    run(Math.min(cap, Math.max(0, (long) (elapsedSeconds * 1e9 + 0.5))), true);
  }

  /** A frame in which no time passes, and no scene is updated or drawn. */
  public void applyChanges() {
    run(0, false);
  }

  /** Unloads everything. From inside a frame, that waits for the frame's end. */
  public void close() {
    threads.requireGameThread("The director");
    if (inFrame) {
      closeForced = true;
    } else {
      end();
    }
  }

  private GameSaves saves() {
    return saves;
  }

  private Loading loading() {
    return incoming;
  }

  /** From inside a frame, that waits for the frame's end. */
  private void announcePresence() {
    threads.requireGameThread("The director");
    if (!inFrame) {
      inFrame = true;
      presence.tell();
      inFrame = false;
      if (closeForced) {
        end();
      }
    }
  }

  private void run(long nanos, boolean withScenes) {
    threads.requireGameThread("The director");
    if (inFrame) {
      throw new IllegalStateException(
          "A frame cannot be run from inside a scene's hook or a listener.");
    }
    if (!running) {
      return;
    }
    inFrame = true;
    boolean changing = resized || !isAtRest();
    boolean playersTurn = false;
    try {
      events.tellRefusalsOfOtherThreads();
      scopes.uploadSome();
      if (changing) {
        catchUp(nanos);
      }
      boolean hasEvents = changing && input.hasEvents();
      if (running && withScenes) {
        play(nanos);
      }
      presence.afterFrame(changing);
      failures.throwIfAny();
      playersTurn = !changing || (hasEvents ? change.phase() == Phase.IDLE : isAtRest());
    } catch (SceneFailure failure) {
      if (!running) {
        throw failure;
      }
      recover(failure);
    } catch (VirtualMachineError error) {
      // The last allocation need not be in the code that filled the heap.
      SceneVisit<?> suspect = stack.top() != null ? stack.top() : incoming.visit();
      if (suspect == null || !HeapReserve.isFromAFullHeap(error)) {
        throw error;
      }
      recover(failures.note(suspect.lifetime().type(), Hook.FRAME, error));
    } finally {
      inFrame = false;
      runaways.frame(nanos, playersTurn);
    }
    if (closeForced) {
      end();
    }
  }

  private void catchUp(long nanos) {
    failures.throwIfAny();
    if (closeRequested && scenesAgreeToClose()) {
      end();
      return;
    }
    if (!window.hasSize()) {
      return;
    }
    if (resized) {
      resized = false;
      stack.visits().forEach(visit -> visit.frameHooks().fitWindow());
      stack.layers().running().forEach(FrameHooks::fitWindow);
    }
    // A guard that throws cannot fail the request that asked it, so its failure waits here.
    failures.throwIfAny();
    if (change.phase() != Phase.IDLE) {
      change.advance(nanos);
    } else if (!requests.isPlacing()) {
      start(requests.next(stack.requireTop()));
    }
    // A scene that asks to leave as it is uncovered, such as for a dialogue's next line, is not
    // seen.
    while (running
        && change.hasGoneBack()
        && !requests.isPlacing()
        && stack.requireTop().mailbox().request() != null) {
      start(requests.next(stack.requireTop()));
    }
    // No frame comes between placements, so a stack is built unseen.
    while (change.phase() == Phase.IDLE && requests.isPlacing()) {
      start(requests.takePlacement());
    }
    if (change.phase() == Phase.IDLE) {
      failureScene.endArrival();
    }
  }

  private void play(long nanos) {
    SceneVisit<?> top = stack.top();
    if (top == null || change.phase() == Phase.PREPARING) {
      updater.updateGameWideLayers(nanos);
    } else {
      updater.update(top, nanos, change.leavesTopSceneAlone());
    }
    if (!window.isVisible()) {
      return;
    }
    if (change.leavesTopSceneAlone()) {
      painter.scenes();
    } else {
      change.paint();
    }
    painter.gameWideLayers();
  }

  private void start(@Nullable Request request) {
    if (request == null) {
      return;
    }
    if (request instanceof Request.Restore restore) {
      requests.startOver(saves.beginRestore(restore.restoration()));
      return;
    }
    events.attachDiagnostics();
    if (request instanceof Request.Declared declared) {
      failures.beginTransition(declared.route().info());
      runaways.took(declared);
      if (declared instanceof Request.Exit) {
        events.transitioned(declared.route().info());
        end();
        return;
      }
    }
    change.start(request, this::playsEffects);
  }

  private boolean playsEffects() {
    return window.isVisible()
        && failures.blaming(stack.requireTop().lifetime().type()).ask(Hook.EFFECTS, effectsWanted);
  }

  private boolean scenesAgreeToClose() {
    closeRequested = false;
    AtomicBoolean vetoed = new AtomicBoolean();
    List<FrameHooks<?>> asked = new ArrayList<>();
    stack.visits().forEach(visit -> asked.add(0, visit.frameHooks()));
    asked.addAll(0, stack.layers().running());
    for (int i = 0; i < asked.size() && !vetoed.get(); i++) {
      asked.get(i).askToClose(() -> vetoed.set(true));
    }
    return !vetoed.get();
  }

  /** Shows the failure scene if that can be done, and otherwise ends the game. */
  private void recover(SceneFailure failure) {
    Optional<SceneType> scene = failureScene.ableToShow(failure);
    if (scene.isEmpty()) {
      failureScene.addUnshownTo(failure);
      end();
      return;
    }
    runaways.failed(failure);
    clearStack();
    saves.release();
    stack.endRetained(scene.get()::equals);
    stack.layers().sideline(failure.scene());
    // They were meant for what has failed, and some layers may have heard them.
    updater.dropEvents();
    failureScene.beginArrival(failures.take().orElse(failure));
    Log.error("Showing " + scene.get().info().simpleName() + ", since a scene threw.", failure);
    requests.startOver(StackDescription.EMPTY.then(scene.get().info().name()));
  }

  private void clearStack() {
    saves.hold();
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
    if (!failures.any()) {
      presence.suspendForGood();
    }
    requests.close();
    clearStack();
    stack.endRetained(type -> true);
    stack.layers().end(layer -> true);
    saves.release();
    threads.shutDown();
    scopes.close();
    events.close();
    Optional<SceneFailure> failure = failures.take();
    if (failure.isPresent()) {
      throw failure.get();
    }
  }
}
