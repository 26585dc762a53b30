package dev.sceneflow.benchmarks.jmh;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.sceneflow.benchmarks.game.Hoard;
import dev.sceneflow.benchmarks.game.Rally;
import dev.sceneflow.benchmarks.game.SceneRegistry;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same records as bytes of JSON, from a running game and from Jackson's databind. */
@State(Scope.Thread)
public class SaveBenchmark {
  @Param("10000")
  public int values;

  private final ObjectWriter jackson =
      new ObjectMapper().writerFor(new TypeReference<List<Hoard.Item>>() {});
  private final Rally rally = new Rally();

  @Setup
  public void fill() {
    BlankSurface.play(SceneRegistry.create(() -> rally).startAtHoard());
    Random random = new Random(7);
    rally.hoard().items =
        IntStream.range(0, values / 5)
            .mapToObj(
                i ->
                    new Hoard.Item(
                        "item " + i,
                        List.of(Hoard.Kind.values()).get(i % 3),
                        random.nextInt(999),
                        random.nextFloat(),
                        i % 7 == 0))
            .toList();
  }

  @Benchmark
  public byte[] snapshot() {
    return rally.hoard().snapshots.take().toBytes();
  }

  @Benchmark
  public byte[] databind() throws IOException {
    return jackson.writeValueAsBytes(rally.hoard().items);
  }
}
