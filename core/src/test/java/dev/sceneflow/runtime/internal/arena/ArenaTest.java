package dev.sceneflow.runtime.internal.arena;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ArenaTest {
  private final ArenaPool pool = new ArenaPool();
  private final PooledArena arena = pool.open("Level");

  @Test
  void buffersAreDirectAlignedAndApart() {
    Random random = new Random(5);
    List<ByteBuffer> buffers = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      int size = i % 100 == 0 ? 300_000 : random.nextInt(5000);
      int alignment = 1 << random.nextInt(13);
      ByteBuffer buffer = arena.allocate(size, alignment);

      assertThat(buffer.isDirect()).isTrue();
      assertThat(buffer.order()).isEqualTo(ByteOrder.nativeOrder());
      assertThat(buffer.alignmentOffset(0, alignment)).isEqualTo(0);
      assertThat(buffer.capacity()).isEqualTo(size);
      buffers.add(buffer.put(0, filled(size, i)));
    }
    for (int i = 0; i < buffers.size(); i++) {
      assertThat(buffers.get(i)).isEqualTo(ByteBuffer.wrap(filled(buffers.get(i).capacity(), i)));
    }
    assertThat(arena.bytesInUse())
        .isEqualTo(buffers.stream().mapToLong(ByteBuffer::capacity).sum());
  }

  @Test
  void theNextVisitGetsTheSameBlockZeroed() {
    arena.allocate(10_000).put(filled(10_000, 7));
    arena.release();
    arena.release();
    assertThat(pool.bytesInUse()).isEqualTo(0);
    assertThat(pool.bytesPooled()).isEqualTo(ArenaPool.BLOCK_SIZE);

    assertThat(pool.open("Next").allocateInts(2500)).isEqualTo(IntBuffer.allocate(2500));
    assertThat(pool.bytesPooled()).isEqualTo(0);
  }

  @Test
  void thePoolIsBoundedAndABufferThatOutlivesItsBlockIsStillMapped() {
    arena.allocate(1);
    ByteBuffer stale = arena.allocate((int) ArenaPool.MAX_POOLED);
    arena.release();
    assertThat(pool.bytesPooled()).isEqualTo(ArenaPool.BLOCK_SIZE);

    pool.clear();
    System.gc();

    assertThat(stale.putLong(stale.capacity() - 8, 42).getLong(stale.capacity() - 8)).isEqualTo(42);
  }

  @Test
  void useAfterReleaseNamesTheScene() {
    arena.release();

    assertThat(assertThrows(IllegalStateException.class, () -> arena.allocateFloats(1)))
        .hasMessageThat()
        .contains("Level");
    assertThat(pool.bytesInUse()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, Integer.MIN_VALUE, (1 << 30) + 1, Integer.MAX_VALUE})
  void aNegativeOrHugeNumberNamesTheScene(int number) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> arena.allocate(number)))
        .hasMessageThat()
        .contains("Level");
    assertThrows(IllegalArgumentException.class, () -> arena.allocateFloats(number));
    assertThrows(IllegalArgumentException.class, () -> arena.allocate(1, number));
  }

  @Test
  void threadsNeverGetTheSameMemory() {
    List<IntBuffer> buffers =
        IntStream.range(0, 50_000)
            .parallel()
            .mapToObj(i -> arena.allocateInts(1).put(0, i))
            .toList();

    assertThat(buffers.stream().mapToInt(IntBuffer::get).toArray())
        .isEqualTo(IntStream.range(0, 50_000).toArray());
  }

  private static byte[] filled(int size, int value) {
    byte[] bytes = new byte[size];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }
}
