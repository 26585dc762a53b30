package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.director.Backstage;
import dev.sceneflow.runtime.internal.director.Stage;
import dev.sceneflow.runtime.internal.events.History;
import dev.sceneflow.runtime.spi.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Runs a game's frames by a stepped clock, and waits for its workers so that a test does not depend
 * on their speed.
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

  final Stage stage;
  final Backstage backstage;
  private final History history = new History(10);
  private boolean hasEndlessTask;

  Stepper(Wiring wiring, Surface surface, GameOptions options) {
    stage = new Stage(wiring, surface, options.withListener(history));
    backstage = new Backstage(stage);
  }

  /** Shows the first scene, without updating it. */
  void start() {
    stage.resize(WIDTH, HEIGHT, 1);
    finishMoves();
  }

  void finishMoves() {
    while (backstage.isMoving()) {
      awaitWorkers();
      stage.applyChanges();
    }
  }

  void step(long nanos) {
    stage.frame(nanos * 1e-9);
  }

  void advance(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("The clock cannot go back, by " + time + ".");
    }
    for (long left = time.toNanos(); left > 0 && stage.isRunning(); left -= FRAME_NANOS) {
      awaitWorkers();
      step(Math.min(left, FRAME_NANOS));
    }
  }

  void settle() {
    for (int frames = 0; !backstage.isSettled(); frames++) {
      if (frames == MAX_FRAMES_TO_SETTLE) {
        throw failure("The game is still changing scenes after a minute of game time.");
      }
      awaitWorkers();
      step(FRAME_NANOS);
    }
  }

  AssertionError failure(String headline) {
    List<String> stack =
        backstage.stack().stream().map(scene -> scene.info().simpleName()).toList();
    return new AssertionError(
        headline
            + "\n  stack, bottom first: "
            + (stage.isRunning() ? stack : "none, the game has ended")
            + "\n  last transitions: "
            + history.lines());
  }

  private void awaitWorkers() {
    if (!await(backstage::isPreparing, PREPARE_TIMEOUT)) {
      throw failure(
          "Gave up waiting for an @OnPrepare hook. To run frames while one is blocked, use step().");
    }
    hasEndlessTask =
        !await(backstage::hasBackgroundWork, hasEndlessTask ? Duration.ZERO : TASK_PATIENCE);
  }

  /** Returns whether the work ended in time. */
  private static boolean await(BooleanSupplier working, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    while (working.getAsBoolean()) {
      if (System.nanoTime() - deadline >= 0 || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(200_000);
    }
    return true;
  }
}
