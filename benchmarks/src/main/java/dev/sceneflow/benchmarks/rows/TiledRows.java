package dev.sceneflow.benchmarks.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.benchmarks.harness.Figure;
import dev.sceneflow.benchmarks.harness.Jdk;
import dev.sceneflow.benchmarks.harness.Jmh;
import dev.sceneflow.benchmarks.harness.Project;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.jmh.FrameBenchmark;
import dev.sceneflow.benchmarks.jmh.MapLoadBenchmark;
import dev.sceneflow.benchmarks.peers.StaxPass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Compiling, loading and drawing maps that were made in Tiled. */
public final class TiledRows {
  private static final String HEAP = "-Xmx512m";

  private TiledRows() {}

  /** What the maps add: a compile of the world, less one of the same game with one small map. */
  public static void compile(Workspace workspace, Table table) throws Exception {
    Project small = new TiledWorld(1, 4, false).withDoors(2).write(workspace.resolve("small"));
    small.compile();
    for (boolean compressed : new boolean[] {false, true}) {
      String format = compressed ? "zlib" : "CSV";
      Project world =
          new TiledWorld(150, 200, compressed).withDoors(1000).write(workspace.resolve(format));
      world.compile();

      Race race = new Race();
      Entrant with = race.enter(() -> world.compile("-J" + HEAP));
      Entrant without = race.enter(() -> small.compile("-J" + HEAP));
      Entrant stax = race.enter(() -> staxPass(world));
      race.run(7);

      Figure added = Figure.of(with.median().nanos() - without.median().nanos());
      table.add(
          "150 maps add to a compile, " + format,
          added,
          "A StAX pass",
          stax.median(),
          Target.atMost(5));
    }
  }

  /** One map, from its file to a place that can be played. */
  public static void load(Workspace workspace, Table table) throws Exception {
    for (boolean compressed : new boolean[] {false, true}) {
      String format = compressed ? "zlib" : "CSV";
      Project world =
          new TiledWorld(1, 200, compressed).withDoors(8).write(workspace.resolve(format));
      Map<String, String> classes = Map.of("classes", world.classes().toString());
      Jmh jmh = new Jmh(workspace);
      Supplier<Figure> ours = jmh.enter(MapLoadBenchmark.class, "sceneFlow", classes);
      Supplier<Figure> libgdx = jmh.enter(MapLoadBenchmark.class, "libgdx", classes);
      jmh.run();

      table.add(
          "Loading a map, " + format,
          ours.get(),
          "libGDX TmxMapLoader",
          libgdx.get(),
          Target.atMost(1));
    }
  }

  /** A frame that walks and draws, on a large map and on one that just fills the view. */
  public static void frame(Workspace workspace, Table table) throws Exception {
    Jmh jmh = new Jmh(workspace);
    List<Supplier<Figure>> frames = new ArrayList<>();
    for (int side : new int[] {800, 50}) {
      Project game =
          new TiledWorld(1, side, false).withDoors(8).write(workspace.resolve("side" + side));
      game.compile("-Asceneflow.diagrams=none");
      frames.add(
          jmh.enter(
              FrameBenchmark.class,
              "frame",
              Map.of("classes", game.classes().toString(), "draws", "true")));
    }
    jmh.run();

    table.add(
        "A frame on 800x800 tiles",
        frames.get(0).get(),
        "50x50",
        frames.get(1).get(),
        Target.atMost(1.5).andNoBytes());
  }

  /** In a new JVM, as a compile is, though its start is not counted. */
  private static long staxPass(Project world) throws IOException {
    Process pass =
        new ProcessBuilder(
                Jdk.current().tool("java"),
                HEAP,
                "-cp",
                Workspace.ownClasses(),
                StaxPass.class.getName(),
                world.classes().resolve("maps").toString())
            .redirectErrorStream(true)
            .start();
    return Long.parseLong(new String(pass.getInputStream().readAllBytes(), UTF_8).strip());
  }
}
