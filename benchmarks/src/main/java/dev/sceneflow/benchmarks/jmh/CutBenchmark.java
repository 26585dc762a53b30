package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.benchmarks.game.Rally;
import dev.sceneflow.benchmarks.game.SceneRegistry;
import dev.sceneflow.runtime.host.Director;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A request, and the frame that unloads one scene and makes, loads, updates and draws another. */
@State(Scope.Thread)
public class CutBenchmark {
  private final Rally rally = new Rally();
  private final Director director =
      BlankSurface.play(SceneRegistry.create(() -> rally).startAtPing());
  private long requests;

  @Benchmark
  public void requestToShown() {
    requests++;
    rally.current().pass();
    director.frame(BlankSurface.FRAME_SECONDS);
  }

  @TearDown
  public void requireACutForEachRequest() {
    if (rally.passes() != requests) {
      throw new IllegalStateException(requests + " requests made " + rally.passes() + " cuts.");
    }
  }
}
