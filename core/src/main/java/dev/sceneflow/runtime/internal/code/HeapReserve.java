package dev.sceneflow.runtime.internal.code;

import org.jspecify.annotations.Nullable;

/**
 * Memory set aside for when a scene has filled the heap: even unloading that scene takes some.
 * There is one heap, so all games share it.
 */
public final class HeapReserve {
  /** G1 allocates only in wholly free regions, and gives a block of this size one to itself. */
  private static final int SIZE =
      (int) Math.min(16 << 20, Math.max(1 << 20, Runtime.getRuntime().maxMemory() / 2048));

  /** Causes can form a ring. */
  private static final int MAX_CAUSES = 16;

  private static volatile byte @Nullable [] block;

  private HeapReserve() {}

  /** Allocates nothing, so it can come before all that does. */
  static void freeAfter(Throwable thrown) {
    if (isFromAFullHeap(thrown)) {
      block = null;
      // A collection that an allocation forces may give up, as the last of too many.
      System.gc();
    }
  }

  static void refill() {
    if (block == null) {
      try {
        block = new byte[SIZE];
      } catch (OutOfMemoryError stillFull) {
        // The game needs it more.
      }
    }
  }

  /** The error may be wrapped, as the JVM does when it strikes while a lambda is being linked. */
  public static boolean isFromAFullHeap(Throwable thrown) {
    Throwable link = thrown;
    for (int i = 0; i < MAX_CAUSES && link != null; i++) {
      if (link instanceof OutOfMemoryError) {
        return true;
      }
      link = link.getCause();
    }
    return false;
  }
}
