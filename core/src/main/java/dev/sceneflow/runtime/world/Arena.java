package dev.sceneflow.runtime.world;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Off-heap memory that is released in one step when its scope closes. Safe on any thread.
 *
 * <p>Buffers are direct, zeroed and in native byte order, so LWJGL accepts them. Never pass one to
 * {@code memFree}, and do not keep one past its scope: its memory stays mapped for as long as the
 * buffer is reachable, but may have been handed to another scene.
 *
 * <p>Each allocating method throws an {@link IllegalArgumentException} for a size that is negative
 * or over 1 GiB, and an {@link IllegalStateException} if the scope has closed or the JVM has no
 * direct memory left. Both name the scene.
 */
public interface Arena {
  /** Allocates {@code size} bytes, aligned to 16. */
  ByteBuffer allocate(int size);

  /** Allocates {@code size} bytes at a multiple of {@code alignment}, a power of two up to 4096. */
  ByteBuffer allocate(int size, int alignment);

  /** Allocates {@code count} floats, aligned to 16. */
  FloatBuffer allocateFloats(int count);

  /** Allocates {@code count} ints, aligned to 16. */
  IntBuffer allocateInts(int count);

  /** The sum of the sizes allocated, or 0 once the scope has closed. */
  long bytesInUse();
}
