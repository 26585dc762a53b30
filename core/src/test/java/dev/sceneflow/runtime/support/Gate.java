package dev.sceneflow.runtime.support;

import java.util.concurrent.Semaphore;

/** Holds a worker until the test lets it through. Like a stubborn worker, it ignores interrupts. */
public final class Gate {
  private final Semaphore arrivals = new Semaphore(0);
  private final Semaphore permits = new Semaphore(0);

  public void pass() {
    arrivals.release();
    permits.acquireUninterruptibly();
  }

  public void awaitArrival() {
    arrivals.acquireUninterruptibly();
  }

  public void letOneThrough() {
    permits.release();
  }

  public void open() {
    permits.release(1_000_000);
  }
}
