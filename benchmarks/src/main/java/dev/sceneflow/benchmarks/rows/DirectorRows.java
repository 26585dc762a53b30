package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Figure;
import dev.sceneflow.benchmarks.harness.Jmh;
import dev.sceneflow.benchmarks.harness.Project;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.jmh.CutBenchmark;
import dev.sceneflow.benchmarks.jmh.FrameBenchmark;
import dev.sceneflow.benchmarks.jmh.JmeBenchmark;
import dev.sceneflow.benchmarks.jmh.LibgdxBenchmark;
import dev.sceneflow.benchmarks.jmh.Stateless4jBenchmark;
import java.util.Map;

/** What the director itself costs, with scenes that do next to nothing. */
public final class DirectorRows {
  private DirectorRows() {}

  /** A frame in which nothing changes. */
  public static void idle(Workspace workspace, Table table) throws Exception {
    Figure few = frame(workspace, Projects.flow(workspace.resolve("few"), 20));
    Figure many = frame(workspace, Projects.flow(workspace.resolve("many"), 2000));
    Figure jme = Jmh.run(workspace, JmeBenchmark.class, "idle");
    Figure libgdx = Jmh.run(workspace, LibgdxBenchmark.class, "render");

    Target target = Target.atMost(0.2).andNoBytes();
    table.add("Idle frame, 20 scenes", few, "jME AppStateManager", jme, target);
    table.add("", few, "libGDX Game", libgdx, Target.NONE);
    table.add("Idle frame, 2,000 scenes", many, "jME AppStateManager", jme, target);
  }

  /** A request, and the frame that shows the new scene. */
  public static void cut(Workspace workspace, Table table) throws Exception {
    Figure ours = Jmh.run(workspace, CutBenchmark.class, "requestToShown");
    Figure jme = Jmh.run(workspace, JmeBenchmark.class, "cut");
    Figure stateless = Jmh.run(workspace, Stateless4jBenchmark.class, "fire");

    table.add("Cut to a new scene", ours, "jME AppStateManager", jme, Target.atMost(0.25));
    table.add("", ours, "stateless4j", stateless, Target.NONE);
  }

  static Figure frame(Workspace workspace, Project game) throws Exception {
    game.compile("-Asceneflow.diagrams=none");
    return Jmh.run(
        workspace, FrameBenchmark.class, "frame", Map.of("classes", game.classes().toString()));
  }
}
