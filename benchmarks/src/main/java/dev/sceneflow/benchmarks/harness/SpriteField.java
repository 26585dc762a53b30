package dev.sceneflow.benchmarks.harness;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;

/** The sprites that both libraries draw, and the meter of their frames. */
public final class SpriteField {
  public static final int COUNT = 5000;
  public static final int SIDE = 8;
  public static final int SHEET_SIDE = 128;

  private static final int FRAMES_A_TURN = 15;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final int[] xs = new Random(1).ints(COUNT, 0, 1280 - SIDE).toArray();
  private final int[] ys = new Random(2).ints(COUNT, 0, 720 - SIDE).toArray();
  private final long[] nanos = new long[FRAMES_A_TURN + 1];
  private final long[] bytes = new long[nanos.length];
  private int frame;

  /** Where a sprite is in this frame. */
  public float x(int sprite) {
    return (xs[sprite] + frame / 4f) % (1280 - SIDE);
  }

  public float y(int sprite) {
    return ys[sprite];
  }

  /** Where its picture is on the sheet. */
  public static int sourceX(int sprite) {
    return sprite * SIDE % SHEET_SIDE;
  }

  public static int sourceY(int sprite) {
    return sourceX(sprite * SIDE / SHEET_SIDE);
  }

  /**
   * Call it once a frame. After a few it prints the nanoseconds and the bytes of their median, and
   * waits for a byte of input to take another turn. Returns true once the input has ended.
   */
  public boolean countFrame() {
    int index = frame++ % nanos.length;
    nanos[index] = System.nanoTime();
    bytes[index] = threads.getCurrentThreadAllocatedBytes();
    if (index < FRAMES_A_TURN) {
      return false;
    }
    System.out.println(medianStep(nanos) + " " + medianStep(bytes));
    try {
      return System.in.read() < 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static long medianStep(long[] totals) {
    long[] steps = new long[FRAMES_A_TURN];
    Arrays.setAll(steps, i -> totals[i + 1] - totals[i]);
    Arrays.sort(steps);
    return steps[FRAMES_A_TURN / 2];
  }
}
