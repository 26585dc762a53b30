package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.devtools.arguments.TypedArguments;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.director.GameAccess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The frame times, the stack and what happened lately. */
final class Sidebar {
  static final float WIDTH = 300;

  private static final int MOST_STACKED = 6;

  private final GameAccess game;
  private final Journal journal;
  private final FrameTimes frameTimes;

  Sidebar(GameAccess game, Journal journal, FrameTimes frameTimes) {
    this.game = game;
    this.journal = journal;
    this.frameTimes = frameTimes;
  }

  void draw(Ui ui, Area area) {
    frameTimes.draw(ui, area.top(FrameTimes.HEIGHT));
    Area rest = area.withoutTop(FrameTimes.HEIGHT + Inspector.GAP);
    List<Row> stack = stack(ui);
    float height =
        Math.min(rest.height() * 0.65f, (stack.size() + 1) * Ui.LINE + 2 * Ui.PADDING + 2);
    drawRows(ui, ui.panel(rest.top(height), "STACK"), stack);
    drawRecent(ui, rest.withoutTop(height + Inspector.GAP));
  }

  void drawRecent(Ui ui, Area area) {
    drawRows(
        ui,
        ui.panel(area, "RECENT"),
        journal.newestFirst().stream()
            .map(
                entry ->
                    new Row(
                        entry.text(), entry.count() > 1 ? "×" + entry.count() : "", entry.color()))
            .toList());
  }

  /** Top first, and then the groups and the layers. */
  private List<Row> stack(Ui ui) {
    List<GameAccess.LiveScene> scenes = game.stack();
    List<Row> rows = new ArrayList<>();
    Set<Class<?>> described = new HashSet<>();
    for (int i = scenes.size() - 1; i >= Math.max(0, scenes.size() - MOST_STACKED); i--) {
      GameAccess.LiveScene scene = scenes.get(i);
      Color color = i == scenes.size() - 1 ? Palette.LIT : Palette.TEXT;
      rows.add(
          new Row(
              TypedArguments.call(game.wiring().scene(scene.info().name()), scene.arguments()),
              journal.loadTime(scene.type()),
              color));
      if (described.add(scene.type())) {
        addHoldings(ui, scene.type(), rows);
      }
    }
    if (scenes.size() > MOST_STACKED) {
      rows.add(new Row("and " + (scenes.size() - MOST_STACKED) + " more", "", Palette.DIM));
    }
    game.groups().forEach(group -> addOwner(ui, group.getClass(), "group", rows));
    game.layers().forEach(layer -> addOwner(ui, layer.getClass(), "layer", rows));
    return rows;
  }

  private void addOwner(Ui ui, Class<?> owner, String kind, List<Row> rows) {
    rows.add(
        new Row(
            owner.getSimpleName(),
            kind,
            journal.leaks(owner).isEmpty() ? Palette.TEXT : Palette.BAD));
    addHoldings(ui, owner, rows);
  }

  private void addHoldings(Ui ui, Class<?> owner, List<Row> rows) {
    String holdings = String.join(", ", journal.holdings(owner).orElse(List.of()));
    for (String line : ui.wrap(holdings, WIDTH - 5 * Ui.PADDING, 3)) {
      rows.add(new Row("   " + line, "", Palette.DIM));
    }
  }

  private static void drawRows(Ui ui, Area area, List<Row> rows) {
    for (int i = 0; i < rows.size() && (i + 1) * Ui.LINE <= area.height(); i++) {
      Row row = rows.get(i);
      ui.row(row.name, row.figure, area.withoutTop(i * Ui.LINE).top(Ui.LINE), row.color);
    }
  }

  private record Row(String name, String figure, Color color) {}
}
