package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Jmh;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.jmh.ArenaBenchmark;

/** The arena and a place's state. */
public final class WorldRows {
  private WorldRows() {}

  /** Freeing, and what the arena pays for that when it allocates. */
  public static void arena(Workspace workspace, Table table) throws Exception {
    table.add(
        "Freeing 100,000 buffers",
        Jmh.run(workspace, ArenaBenchmark.class, "release").timeOnly(),
        "memFree on each",
        Jmh.run(workspace, ArenaBenchmark.class, "free").timeOnly(),
        Target.atMost(0.01));
    table.add(
        "Making and freeing them",
        Jmh.run(workspace, ArenaBenchmark.class, "allocateAndRelease").timeOnly(),
        "memCalloc and memFree",
        Jmh.run(workspace, ArenaBenchmark.class, "callocAndFree").timeOnly(),
        Target.NONE);
  }

  /** A frame in which every entity moves. */
  public static void crowd(Workspace workspace, Table table) throws Exception {
    table.add(
        "10,000 entities, 1,000 triggers",
        DirectorRows.frame(workspace, Projects.field(workspace.resolve("large"), 1000)),
        "1,000 and 100",
        DirectorRows.frame(workspace, Projects.field(workspace.resolve("small"), 100)),
        Target.atMost(15).andNoBytes());
  }
}
