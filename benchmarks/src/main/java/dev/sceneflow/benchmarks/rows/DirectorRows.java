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
import java.util.function.Supplier;

/** What the director itself costs, with scenes that do next to nothing. */
public final class DirectorRows {
  private DirectorRows() {}

  /** A frame in which nothing changes. */
  public static void idle(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    Supplier<Figure> few = frame(jmh, Projects.flow(workspace.resolve("few"), 20));
    Supplier<Figure> many = frame(jmh, Projects.flow(workspace.resolve("many"), 2000));
    Supplier<Figure> jme = jmh.enter(JmeBenchmark.class, "idle");
    Supplier<Figure> libgdx = jmh.enter(LibgdxBenchmark.class, "render");
    jmh.run();

    Target target = Target.atMost(1).andNoBytes();
    table.add("Idle frame, 20 scenes", few.get(), "jME AppStateManager", jme.get(), target);
    table.add("", few.get(), "libGDX Game", libgdx.get(), Target.NONE);
    table.add("Idle frame, 2,000 scenes", many.get(), "jME AppStateManager", jme.get(), target);
  }

  /** A request, and the frame that shows the new scene. */
  public static void cut(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    Supplier<Figure> ours = jmh.enter(CutBenchmark.class, "requestToShown");
    Supplier<Figure> jme = jmh.enter(JmeBenchmark.class, "cut");
    Supplier<Figure> stateless = jmh.enter(Stateless4jBenchmark.class, "fire");
    jmh.run();

    table.add(
        "Cut to a new scene", ours.get(), "jME AppStateManager", jme.get(), Target.atMost(0.5));
    table.add("", ours.get(), "stateless4j", stateless.get(), Target.NONE);
  }

  static Supplier<Figure> frame(Jmh jmh, Project game) throws Exception {
    game.compile("-Asceneflow.diagrams=none");
    return jmh.enter(FrameBenchmark.class, "frame", Map.of("classes", game.classes().toString()));
  }
}
