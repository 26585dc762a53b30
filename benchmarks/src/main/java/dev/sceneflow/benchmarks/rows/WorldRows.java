package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Figure;
import dev.sceneflow.benchmarks.harness.Jmh;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.jmh.ArenaBenchmark;
import java.util.function.Supplier;

/** The arena and a place's state. */
public final class WorldRows {
  private WorldRows() {}

  /** Freeing, and what the arena pays for that when it allocates. */
  public static void arena(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    Supplier<Figure> release = jmh.enter(ArenaBenchmark.class, "release");
    Supplier<Figure> free = jmh.enter(ArenaBenchmark.class, "free");
    Supplier<Figure> arena = jmh.enter(ArenaBenchmark.class, "allocateAndRelease");
    Supplier<Figure> calloc = jmh.enter(ArenaBenchmark.class, "callocAndFree");
    jmh.run();

    table.add(
        "Freeing 100,000 buffers",
        release.get().timeOnly(),
        "memFree on each",
        free.get().timeOnly(),
        Target.atMost(0.01));
    table.add(
        "Making and freeing them",
        arena.get().timeOnly(),
        "memCalloc and memFree",
        calloc.get().timeOnly(),
        Target.NONE);
  }

  /** A frame in which every entity moves. */
  public static void crowd(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    Supplier<Figure> large =
        DirectorRows.frame(jmh, Projects.field(workspace.resolve("large"), 1000));
    Supplier<Figure> small =
        DirectorRows.frame(jmh, Projects.field(workspace.resolve("small"), 100));
    jmh.run();

    table.add(
        "10,000 entities, 1,000 triggers",
        large.get(),
        "1,000 and 100",
        small.get(),
        Target.atMost(15).andNoBytes());
  }
}
