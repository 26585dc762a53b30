package dev.sceneflow.runtime.internal.arena;

import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out slices of its pool's blocks, each after the last. */
public final class PooledArena implements Arena {
  private static final int MAX_SIZE = 1 << 30;
  private static final int DEFAULT_ALIGNMENT = 16;
  private static final byte[] ZEROS = new byte[4096];

  private final ArenaPool pool;
  private final String owner;
  private final List<ByteBuffer> blocks = new ArrayList<>();
  private @Nullable ByteBuffer current;
  private int offset;
  private long bytesInUse;
  private boolean released;

  PooledArena(ArenaPool pool, String owner) {
    this.pool = pool;
    this.owner = owner;
  }

  @Override
  public ByteBuffer allocate(int size) {
    return allocate(size, DEFAULT_ALIGNMENT);
  }

  @Override
  public synchronized ByteBuffer allocate(int size, int alignment) {
    if (released) {
      throw new IllegalStateException(
          "The arena of "
              + owner
              + " was released when its scope closed. Allocate from the arena of a scope that is still open.");
    }
    checkSize(size);
    if (Integer.bitCount(alignment) != 1 || alignment < 0 || alignment > ArenaPool.MAX_ALIGNMENT) {
      throw new IllegalArgumentException(
          owner
              + " asked its arena for an alignment of "
              + alignment
              + ". It must be a power of two from 1 to "
              + ArenaPool.MAX_ALIGNMENT
              + ".");
    }
    // A large buffer gets a block to itself, so that the rest of the current one is not wasted.
    ByteBuffer buffer =
        size > ArenaPool.BLOCK_SIZE / 2
            ? ArenaPool.slice(takeBlock(size), 0, size)
            : bump(size, alignment);
    // Zeroed here and not on release, whose cost must not depend on how much was used.
    while (buffer.hasRemaining()) {
      buffer.put(ZEROS, 0, Math.min(ZEROS.length, buffer.remaining()));
    }
    buffer.clear();
    bytesInUse += size;
    return buffer.order(ByteOrder.nativeOrder());
  }

  @Override
  public FloatBuffer allocateFloats(int count) {
    return allocate(checkSize((long) count * Float.BYTES)).asFloatBuffer();
  }

  @Override
  public IntBuffer allocateInts(int count) {
    return allocate(checkSize((long) count * Integer.BYTES)).asIntBuffer();
  }

  @Override
  public synchronized long bytesInUse() {
    return bytesInUse;
  }

  /** Gives every block back to the pool. Does nothing the second time. */
  public synchronized void release() {
    released = true;
    pool.giveBack(blocks);
    blocks.clear();
    current = null;
    bytesInUse = 0;
  }

  /** Like {@link #release}, but leaves the blocks to the collector, so that none is used again. */
  public synchronized void abandon() {
    pool.writeOff(blocks);
    blocks.clear();
    release();
  }

  private ByteBuffer bump(int size, int alignment) {
    int start = (offset + alignment - 1) & -alignment;
    if (current == null || start + size > current.capacity()) {
      current = takeBlock(size);
      start = 0;
    }
    offset = start + size;
    return ArenaPool.slice(current, start, size);
  }

  private ByteBuffer takeBlock(int size) {
    try {
      ByteBuffer block = pool.take(size);
      blocks.add(block);
      return block;
    } catch (OutOfMemoryError e) {
      throw new IllegalStateException(
          owner
              + " asked its arena for "
              + size
              + " bytes, but the JVM has no direct memory left. Ask for less, or raise -XX:MaxDirectMemorySize.",
          e);
    }
  }

  private int checkSize(long size) {
    if (size < 0 || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          owner
              + " asked its arena for "
              + size
              + " bytes. A size must be from 0 to "
              + MAX_SIZE
              + " (1 GiB).");
    }
    return (int) size;
  }
}
