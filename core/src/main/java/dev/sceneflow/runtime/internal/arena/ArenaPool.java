package dev.sceneflow.runtime.internal.arena;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One game's arenas, and the blocks that they have given back. Safe on any thread. */
public final class ArenaPool {
  static final int BLOCK_SIZE = 256 << 10;
  static final int MAX_ALIGNMENT = 4096;
  static final long MAX_POOLED = 64 << 20;

  private final NavigableMap<Integer, Deque<ByteBuffer>> freeBySize = new TreeMap<>();
  private long bytesInUse;
  private long bytesPooled;

  /** Makes an arena, which takes no memory until its first allocation. */
  public PooledArena open(String owner) {
    return new PooledArena(this, owner);
  }

  /** The size of the blocks that open arenas hold. */
  public synchronized long bytesInUse() {
    return bytesInUse;
  }

  /** The size of the blocks that wait to be used again. */
  public synchronized long bytesPooled() {
    return bytesPooled;
  }

  /** Leaves the waiting blocks to the garbage collector, as the game ends. */
  public synchronized void clear() {
    freeBySize.clear();
    bytesPooled = 0;
  }

  /** A block of at least {@code needed} bytes, aligned to {@link #MAX_ALIGNMENT}. */
  ByteBuffer take(int needed) {
    int size = Math.max(1, (needed + BLOCK_SIZE - 1) / BLOCK_SIZE) * BLOCK_SIZE;
    ByteBuffer block = reuse(size);
    if (block == null) {
      // Outside the lock: a worker that asks for a large block must not stall the game thread.
      // The collector frees it, not we, which is why a stale slice never points at unmapped memory.
      block = slice(aligned(ByteBuffer.allocateDirect(size + MAX_ALIGNMENT)), 0, size);
    }
    synchronized (this) {
      bytesInUse += block.capacity();
    }
    return block;
  }

  synchronized void giveBack(List<ByteBuffer> blocks) {
    for (ByteBuffer block : blocks) {
      bytesInUse -= block.capacity();
      bytesPooled += block.capacity();
      freeBySize.computeIfAbsent(block.capacity(), size -> new ArrayDeque<>()).push(block);
    }
    while (bytesPooled > MAX_POOLED) {
      remove(freeBySize.lastEntry());
    }
  }

  synchronized void writeOff(List<ByteBuffer> blocks) {
    for (ByteBuffer block : blocks) {
      bytesInUse -= block.capacity();
    }
  }

  /** Stands in for {@code ByteBuffer.slice(int, int)}, which Android lacks. */
  static ByteBuffer slice(ByteBuffer block, int start, int size) {
    ByteBuffer view = block.duplicate();
    view.limit(start + size).position(start);
    return view.slice();
  }

  private static ByteBuffer aligned(ByteBuffer block) {
    try {
      return block.alignedSlice(MAX_ALIGNMENT);
    } catch (NoSuchMethodError olderAndroid) {
      // It cannot tell a buffer's address, and aligns each to 8.
      return block;
    }
  }

  private synchronized @Nullable ByteBuffer reuse(int size) {
    Map.Entry<Integer, Deque<ByteBuffer>> fit = freeBySize.ceilingEntry(size);
    return fit == null || fit.getKey() / 2 > size ? null : remove(fit);
  }

  private ByteBuffer remove(Map.Entry<Integer, Deque<ByteBuffer>> sameSize) {
    ByteBuffer block = sameSize.getValue().pop();
    bytesPooled -= block.capacity();
    if (sameSize.getValue().isEmpty()) {
      freeBySize.remove(block.capacity());
    }
    return block;
  }
}
