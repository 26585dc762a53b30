package dev.sceneflow.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.rows.CompileRows;
import dev.sceneflow.benchmarks.rows.DirectorRows;
import dev.sceneflow.benchmarks.rows.EmbeddedRows;
import dev.sceneflow.benchmarks.rows.LaunchRow;
import dev.sceneflow.benchmarks.rows.LoadRow;
import dev.sceneflow.benchmarks.rows.SaveRows;
import dev.sceneflow.benchmarks.rows.SpriteRow;
import dev.sceneflow.benchmarks.rows.TiledRows;
import dev.sceneflow.benchmarks.rows.WorldRows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the rows that its argument names, such as {@code idle,cut}, and prints their table. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Map<String, Row> rows = rows();
    List<String> chosen =
        args.length == 0 || args[0].equals("all")
            ? List.copyOf(rows.keySet())
            : List.of(args[0].split(","));
    if (!rows.keySet().containsAll(chosen)) {
      System.err.println("Cannot run " + chosen + ". Choose among " + rows.keySet() + ".");
      System.exit(2);
    }
    Table table = new Table();
    for (String name : chosen) {
      System.err.println("Measuring: " + name);
      requireNonNull(rows.get(name)).measure(new Workspace(name), table);
    }
    Files.writeString(Path.of("target", "results.md"), table.toString());
    System.out.print("\n" + table);
  }

  private static Map<String, Row> rows() {
    Map<String, Row> rows = new LinkedHashMap<>();
    rows.put("idle", DirectorRows::idle);
    rows.put("cut", DirectorRows::cut);
    rows.put("launch", LaunchRow::measure);
    rows.put("load", LoadRow::measure);
    rows.put("sprites", SpriteRow::measure);
    rows.put("libgdx", EmbeddedRows::measure);
    rows.put("compile", CompileRows::besidePeers);
    rows.put("scale", CompileRows::atTenTimesTheSize);
    rows.put("arena", WorldRows::arena);
    rows.put("crowd", WorldRows::crowd);
    rows.put("save", SaveRows::measure);
    rows.put("maps", TiledRows::compile);
    rows.put("map", TiledRows::load);
    rows.put("tiles", TiledRows::frame);
    return rows;
  }

  private interface Row {
    void measure(Workspace workspace, Table table) throws Exception;
  }
}
