package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Project;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;

/** Whole runs of javac, with every check and every report on. */
public final class CompileRows {
  private CompileRows() {}

  /** Every source is compiled again, and the last build's reports are still there. */
  public static void besidePeers(Workspace workspace, Table table) throws Exception {
    Project flow = Projects.flow(workspace.resolve("flow"), 200);
    Project bindings = Projects.bindings(workspace.resolve("dagger"), 200);
    flow.compile();

    Race race = new Race();
    Entrant ours = race.enter(flow::compile);
    Entrant plain = race.enter(flow::compilePlain);
    Entrant dagger =
        race.enter(() -> bindings.compileWith(Workspace.daggerPath(), Workspace.daggerPath()));
    race.run(3);

    String work = "Compiling 200 scenes again";
    table.add(work, ours.median(), "javac -proc:none", plain.median(), Target.atMost(1.5));
    table.add("", ours.median(), "Dagger, 200 bindings", dagger.median(), Target.atMost(1));
  }

  /** Clean builds, which lay the diagrams out too. One of each is long enough to tell. */
  public static void atTenTimesTheSize(Workspace workspace, Table table) throws Exception {
    Project small = Projects.flow(workspace.resolve("small"), 200);
    Project large = Projects.flow(workspace.resolve("large"), 2000);

    Race race = new Race();
    Entrant few = race.enter(() -> small.clean().compile());
    Entrant many = race.enter(() -> large.clean().compile());
    race.run(1);

    table.add(
        "Compiling 2,000 scenes, clean",
        many.median(),
        "200 scenes",
        few.median(),
        Target.atMost(5));
  }
}
