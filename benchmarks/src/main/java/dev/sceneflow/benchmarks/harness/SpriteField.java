package dev.sceneflow.benchmarks.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;

/** The sprites that both libraries draw, and the meter of their frames. */
public final class SpriteField {
  public static final int COUNT = 5000;
  public static final int SIDE = 8;
  public static final int SHEET_SIDE = 128;

  private static final int WARM_UP_FRAMES = 200;
  private static final int FRAMES = 200;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final int[] xs = new Random(1).ints(COUNT, 0, 1280 - SIDE).toArray();
  private final int[] ys = new Random(2).ints(COUNT, 0, 720 - SIDE).toArray();
  private final long[] nanos = new long[WARM_UP_FRAMES + FRAMES + 1];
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
   * Call it once a frame. After the last it prints the nanoseconds and the bytes of the median
   * frame, and returns true.
   */
  public boolean countFrame() {
    if (frame == nanos.length) {
      return false;
    }
    nanos[frame] = System.nanoTime();
    bytes[frame++] = threads.getCurrentThreadAllocatedBytes();
    if (frame < nanos.length) {
      return false;
    }
    System.out.println(medianStep(nanos) + " " + medianStep(bytes));
    return true;
  }

  private static long medianStep(long[] totals) {
    long[] steps = new long[FRAMES];
    Arrays.setAll(steps, i -> totals[WARM_UP_FRAMES + i + 1] - totals[WARM_UP_FRAMES + i]);
    Arrays.sort(steps);
    return steps[FRAMES / 2];
  }
}
