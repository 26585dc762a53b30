package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Desktop;
import dev.sceneflow.benchmarks.harness.Jdk;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.SpriteProcess;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.peers.LibgdxSwarm;
import dev.sceneflow.benchmarks.peers.LibgdxTitle;

/** The same libGDX screens in a {@code SceneFlowGame} and in a plain {@code Game}. */
public final class EmbeddedRows {
  private static final String EMBEDDED = "dev.sceneflow.benchmarks.embedded.Embedded";

  private EmbeddedRows() {}

  /** A frame of sprites, and the launch. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    String[] arguments = {SpriteRow.writeSheet(workspace.resolve("sheet.png")).toString(), "true"};
    try (SpriteProcess ours =
            new SpriteProcess(workspace, Workspace.embeddedPath(), EMBEDDED, arguments);
        SpriteProcess plain =
            new SpriteProcess(
                workspace, Workspace.libgdxPath(), LibgdxSwarm.class.getName(), arguments)) {
      SpriteProcess.race(ours, plain);
      table.add(
          "In libGDX: 5,000 sprites",
          ours.median(),
          "Plain Game",
          plain.median(),
          Target.atMost(1.02).andNoBytes());
    }

    try (Desktop desktop = new Desktop(workspace)) {
      Race race = new Race();
      Entrant ours =
          race.enter(LaunchRow.launch(desktop, Jdk.current(), Workspace.embeddedPath(), EMBEDDED));
      Entrant plain =
          race.enter(
              LaunchRow.launch(
                  desktop, Jdk.current(), Workspace.libgdxPath(), LibgdxTitle.class.getName()));
      race.run(21);
      table.add(
          "In libGDX: launch", ours.median(), "Plain Game", plain.median(), Target.atMost(1.15));
    }
  }
}
