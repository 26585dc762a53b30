package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.runtime.internal.arena.ArenaPool;
import dev.sceneflow.runtime.internal.arena.PooledArena;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** 100,000 zeroed buffers of 16 to 128 bytes, from an arena and from LWJGL's allocator. */
public class ArenaBenchmark {
  private static final int COUNT = 100_000;

  @Benchmark
  public void release(FullArena full) {
    full.arena.release();
  }

  @Benchmark
  public void free(FullHeap full) {
    full.free();
  }

  @Benchmark
  public void allocateAndRelease(Arenas arenas) {
    arenas.fill();
    arenas.arena.release();
  }

  @Benchmark
  public void callocAndFree(Heap heap) {
    heap.fill();
    heap.free();
  }

  private static int size(int index) {
    return 16 + 16 * (index % 8);
  }

  /** A pool, and the arena that was last filled from it. */
  @State(Scope.Thread)
  public static class Arenas {
    private final ArenaPool pool = new ArenaPool();
    private final ByteBuffer[] buffers = new ByteBuffer[COUNT];
    PooledArena arena = pool.open("Benchmark");

    final void fill() {
      arena = pool.open("Benchmark");
      for (int i = 0; i < COUNT; i++) {
        buffers[i] = arena.allocate(size(i));
      }
    }
  }

  /** Filled before the clock starts. */
  public static class FullArena extends Arenas {
    @Setup(Level.Invocation)
    public void prepare() {
      fill();
    }
  }

  /** Buffers from LWJGL's allocator. */
  @State(Scope.Thread)
  public static class Heap {
    private final ByteBuffer[] buffers = new ByteBuffer[COUNT];

    final void fill() {
      for (int i = 0; i < COUNT; i++) {
        buffers[i] = MemoryUtil.memCalloc(size(i));
      }
    }

    final void free() {
      for (ByteBuffer buffer : buffers) {
        MemoryUtil.memFree(buffer);
      }
    }
  }

  /** Filled before the clock starts. */
  public static class FullHeap extends Heap {
    @Setup(Level.Invocation)
    public void prepare() {
      fill();
    }
  }
}
