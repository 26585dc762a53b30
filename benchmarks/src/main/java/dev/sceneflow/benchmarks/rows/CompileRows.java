package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Project;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Whole runs of javac, with every check and every report on. */
public final class CompileRows {
  private CompileRows() {}

  /** Every source is compiled again, and the last build's reports are still there. */
  public static void besidePeers(Workspace workspace, Table table) throws Exception {
    Project small = Projects.flow(workspace.resolve("small"), 18);
    Project edited = Projects.flow(workspace.resolve("edited"), 18);
    Project large = Projects.flow(workspace.resolve("large"), 200);
    Project smallCopy = Projects.flow(workspace.resolve("small-copy"), 18);
    Project largeCopy = Projects.flow(workspace.resolve("large-copy"), 200);
    Project bindings = Projects.bindings(workspace.resolve("dagger"), 200);
    for (Project project : List.of(small, edited, large)) {
      project.compile();
    }
    AtomicInteger edits = new AtomicInteger();
    Race race = new Race();
    Entrant few = race.enter(small::compile);
    Entrant changed =
        race.enter(() -> Projects.withAnotherTransition(edited, edits.incrementAndGet()).compile());
    Entrant fewPlain = race.enter(small::compilePlain);
    Entrant fewCopied = race.enter(() -> smallCopy.compileCopying(small));
    Entrant many = race.enter(large::compile);
    Entrant manyPlain = race.enter(large::compilePlain);
    Entrant manyCopied = race.enter(() -> largeCopy.compileCopying(large));
    Entrant dagger =
        race.enter(() -> bindings.compileWith(Workspace.daggerPath(), Workspace.daggerPath()));
    race.run(7);
    String plain = "javac -proc:none";
    table.add(
        "Compiling 18 scenes again", few.median(), plain, fewPlain.median(), Target.atMost(1.2));
    table.add("", few.median(), "A processor that copies", fewCopied.median(), Target.NONE);
    table.add(
        "The same, with a new layout",
        changed.median(),
        plain,
        fewPlain.median(),
        Target.atMost(1.8));
    table.add(
        "Compiling 200 scenes again", many.median(), plain, manyPlain.median(), Target.atMost(1.4));
    table.add("", many.median(), "A processor that copies", manyCopied.median(), Target.NONE);
    table.add("", many.median(), "Dagger, 200 bindings", dagger.median(), Target.atMost(1));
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
