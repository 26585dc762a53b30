package dev.sceneflow.runtime.internal.code;

import org.jspecify.annotations.Nullable;

/**
 * Memory set aside for when a scene has filled the heap: even unloading that scene takes some.
 * There is one heap, so all games share it.
 */
final class HeapReserve {
  /** G1 allocates only in wholly free regions, and gives a block of this size one to itself. */
  private static final int SIZE =
      (int) Math.min(16 << 20, Math.max(1 << 20, Runtime.getRuntime().maxMemory() / 2048));

  private static volatile byte @Nullable [] block;

  private HeapReserve() {}

  static void freeAfter(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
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
}
