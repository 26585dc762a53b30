package dev.sceneflow.runtime.internal;

import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** One game's threads: the one that started it, and workers made on demand. */
public final class Threads {
  private final Thread game;
  private final Workers workers;
  private final boolean inTurn;

  public Threads() {
    this(Thread.currentThread(), new Workers(), false);
  }

  private Threads(Thread game, Workers workers, boolean inTurn) {
    this.game = game;
    this.workers = workers;
    this.inTurn = inTurn;
  }

  /**
   * The same threads, for work of which there may be any amount. Only so much of it runs at once,
   * and it holds up no other work.
   */
  public Threads inTurn() {
    return new Threads(game, workers, true);
  }

  public boolean onGameThread() {
    return Thread.currentThread() == game;
  }

  public void requireGameThread(String what) {
    if (!onGameThread()) {
      throw new IllegalStateException(
          what
              + " works only on the game thread (\""
              + game.getName()
              + "\"), but was called on \""
              + Thread.currentThread().getName()
              + "\". Call it from any hook but @OnPrepare.");
    }
  }

  /** Cancelling the future interrupts the work, or keeps it from starting. */
  public Future<?> submit(Runnable work) {
    FutureTask<?> task = new FutureTask<>(work, true);
    if (inTurn) {
      workers.startInTurn(task);
    } else {
      workers.startAtOnce(task);
    }
    return task;
  }

  /** Whether work that was cancelled is running on, as it does until it notices. */
  public boolean hasStragglers() {
    return workers.hasStragglers();
  }

  /** Does not wait: a worker that ignores the interrupt must not keep the game from ending. */
  public void shutDown() {
    workers.shutDown();
  }
}
