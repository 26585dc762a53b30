package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Figure;
import dev.sceneflow.benchmarks.harness.Jmh;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.jmh.SaveBenchmark;
import java.util.Map;
import java.util.function.Supplier;

/** Taking a snapshot, and turning it into bytes. */
public final class SaveRows {
  private SaveRows() {}

  /** Beside a peer, and at ten times the size. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    Supplier<Figure> ours = jmh.enter(SaveBenchmark.class, "snapshot");
    Supplier<Figure> peer = jmh.enter(SaveBenchmark.class, "databind");
    Supplier<Figure> large = jmh.enter(SaveBenchmark.class, "snapshot", Map.of("values", "100000"));
    jmh.run();
    table.add(
        "Saving 10,000 values",
        ours.get().timeOnly(),
        "Jackson databind",
        peer.get().timeOnly(),
        Target.atMost(1));
    table.add(
        "Saving 100,000 values",
        large.get().timeOnly(),
        "10,000 values",
        ours.get().timeOnly(),
        Target.atMost(12));
  }
}
