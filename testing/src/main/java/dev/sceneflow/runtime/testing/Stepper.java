package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.tools.Tool;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hosts a director. Runs its frames by a stepped clock, and waits for its workers so that a test
 * does not depend on their speed.
 */
final class Stepper {
  static final long FRAME_NANOS = 16_666_667;
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;

  /** A minute of game time. */
  private static final int MAX_FRAMES_TO_SETTLE = 3600;

  private static final Duration PREPARE_TIMEOUT = Duration.ofSeconds(60);

  /** A task may be meant to last as long as its scene, such as one that reads a connection. */
  private static final Duration TASK_PATIENCE = Duration.ofSeconds(2);

  private static final Optional<CallWatcher> OPENGL_TRAP = findOpenGlTrap();

  private final TestHost host;
  private final Attachment attachment;
  private final Director director;
  private final History history = new History();
  private boolean hasEndlessTask;

  /** {@code watchers} is asked as each scene, group or layer is about to be constructed. */
  Stepper(
      Registry registry,
      TestHost host,
      GameOptions options,
      Function<Class<?>, List<CallWatcher>> watchers) {
    this.host = host;
    attachment = new Attachment(watchers.andThen(Stepper::withOpenGlTrap));
    director =
        Director.start(
            registry, host.surface(), options.withListener(history).withListener(attachment));
  }

  private static Optional<CallWatcher> findOpenGlTrap() {
    try {
      return StoryboardWindows.find().flatMap(StoryboardWindows::openGlTrap);
    } catch (LinkageError lwjglWasLeftOut) {
      return Optional.empty();
    }
  }

  private static List<CallWatcher> withOpenGlTrap(List<CallWatcher> watchers) {
    return Stream.concat(OPENGL_TRAP.stream(), watchers.stream()).toList();
  }

  Director director() {
    return director;
  }

  GameAccess access() {
    return game().access();
  }

  Snapshot snapshot() {
    return game().snapshots().take();
  }

  /** Shows the first scene, without updating it. */
  void start() {
    resize(WIDTH, HEIGHT);
    while (game().isPlacing()) {
      awaitWorkers();
      step(0);
    }
    attachment.started = true;
  }

  void resize(int width, int height) {
    host.resize(director, width, height);
  }

  void post(InputEvent event) {
    host.post(director, event);
  }

  void step(long nanos) {
    host.frame(director, nanos * 1e-9);
    Optional<String> runaway = game().takeRunaway();
    if (runaway.isPresent()) {
      throw failure(runaway.get());
    }
  }

  /** Whether no change is pending or under way, and no input is waiting. */
  boolean isSettled() {
    return !director.isRunning()
        || (game().isAtRest() && !access().leavesAtOnce() && !game().input().hasEvents());
  }

  void advance(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("The clock cannot go back, by " + time + ".");
    }
    for (long left = time.toNanos(); left > 0 && director.isRunning(); left -= FRAME_NANOS) {
      awaitWorkers();
      step(Math.min(left, FRAME_NANOS));
    }
  }

  void settle() {
    for (int frames = 0; !isSettled(); frames++) {
      if (frames == MAX_FRAMES_TO_SETTLE) {
        throw failure("The game is still changing scenes after a minute of game time.");
      }
      awaitWorkers();
      step(FRAME_NANOS);
    }
  }

  AssertionError failure(String headline) {
    List<String> stack = access().stack().stream().map(scene -> scene.info().simpleName()).toList();
    return new AssertionError(
        headline
            + "\n  stack, bottom first: "
            + (director.isRunning() ? stack : "none, the game has ended")
            + "\n  last transitions: "
            + history.lines());
  }

  private RunningGame game() {
    return requireNonNull(attachment.game);
  }

  private void awaitWorkers() {
    if (!await(GameAccess::isPreparing, PREPARE_TIMEOUT)) {
      throw failure(
          "Gave up waiting for an @OnPrepare hook. To run frames while one is blocked, use step().");
    }
    hasEndlessTask =
        !await(GameAccess::hasBackgroundWork, hasEndlessTask ? Duration.ZERO : TASK_PATIENCE);
  }

  /** Returns whether the work ended in time. */
  private boolean await(Predicate<GameAccess> working, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    while (working.test(access())) {
      if (System.nanoTime() - deadline >= 0 || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(200_000);
    }
    return true;
  }

  /** The test's way to look into the game. It takes development mode's place. */
  private static final class Attachment implements FlowListener, Tool.Factory, Tool {
    private final Function<Class<?>, List<CallWatcher>> watchers;
    private @Nullable RunningGame game;
    private boolean started;

    Attachment(Function<Class<?>, List<CallWatcher>> watchers) {
      this.watchers = watchers;
    }

    @Override
    public Tool attachTo(RunningGame made) {
      game = made;
      return this;
    }

    @Override
    public List<CallWatcher> watch(Class<?> owner) {
      return watchers.apply(owner);
    }

    @Override
    public void frame(RunningGame running, double elapsedSeconds) {
      if (started) {
        running.frame(elapsedSeconds);
      } else {
        running.applyChanges();
      }
    }
  }
}
