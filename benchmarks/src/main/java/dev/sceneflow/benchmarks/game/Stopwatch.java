package dev.sceneflow.benchmarks.game;

/** Finds the longest time between two frames. */
public final class Stopwatch {
  private long lastFrame = System.nanoTime();
  private long longest;

  void frame() {
    long now = System.nanoTime();
    longest = Math.max(longest, now - lastFrame);
    lastFrame = now;
  }

  void forget() {
    longest = 0;
  }

  long longestNanos() {
    return longest;
  }
}
