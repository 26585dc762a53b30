package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The scenes by name, narrowed by what is typed, and which of them is selected. */
final class SceneList {
  static final float WIDTH = 190;

  private static final float ROW = 22;

  private final Wiring game;
  private final Journal journal;
  private final SceneNames names;
  private final List<String> all;
  private List<String> shown;
  private String filter = "";
  private String selected;
  private int firstRow;
  private boolean revealSelected;
  private Area area = new Area(0, 0, 0, 0);

  SceneList(Wiring game, Journal journal) {
    this.game = game;
    this.journal = journal;
    names = new SceneNames(game.table());
    all =
        game.table().scenes().stream()
            .map(SceneInfo::name)
            .sorted(Comparator.comparing(names::of))
            .toList();
    shown = all;
    selected = all.get(0);
  }

  String selected() {
    return selected;
  }

  /** Whether the selected scene is among those shown, which it is unless none is. */
  boolean hasMatch() {
    return !shown.isEmpty();
  }

  void select(String scene) {
    if (!shown.contains(scene)) {
      setFilter("");
    }
    selected = scene;
    revealSelected = true;
  }

  void move(int rows) {
    if (hasMatch()) {
      select(shown.get(Math.floorMod(shown.indexOf(selected) + rows, shown.size())));
    }
  }

  String filter() {
    return filter;
  }

  /** Names that begin with the text come first. */
  void setFilter(String text) {
    filter = text;
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    shown =
        all.stream()
            .filter(scene -> lowerCase(scene).contains(wanted))
            .sorted(Comparator.comparing(scene -> !lowerCase(scene).startsWith(wanted)))
            .toList();
    if (hasMatch() && !wanted.isEmpty()) {
      selected = shown.get(0);
    }
    revealSelected = true;
  }

  /** Returns whether the pointer was over the list. */
  boolean scroll(float x, float y, float amount) {
    boolean over = area.contains(x, y);
    if (over) {
      firstRow -= (int) Math.signum(amount) * 3;
    }
    return over;
  }

  void draw(Ui ui, Area area, boolean focused, Consumer<String> onClick) {
    this.area = area;
    Area inside = ui.panel(area, "SCENES");
    JumpForm.drawField(ui, inside.top(26), filter, "Type to find", focused);
    Area rows = inside.withoutTop(32);
    int fit = Math.max(1, (int) (rows.height() / ROW));
    if (revealSelected) {
      revealSelected = false;
      int row = shown.indexOf(selected);
      firstRow = Math.max(row - fit + 1, Math.min(firstRow, row));
    }
    firstRow = Math.max(0, Math.min(firstRow, shown.size() - fit));
    for (int i = firstRow; i < Math.min(shown.size(), firstRow + fit); i++) {
      String scene = shown.get(i);
      Area row = rows.withoutTop((i - firstRow) * ROW).top(ROW);
      if (scene.equals(selected)) {
        ui.fill(row, Palette.SELECTED);
      }
      Class<?> type = game.scene(scene).type();
      Color color = journal.leaks(type).isEmpty() ? Palette.TEXT : Palette.BAD;
      ui.row(names.of(scene), journal.loadTime(type), row.inset(5), color);
      ui.onClick(row, () -> onClick.accept(scene));
    }
    if (!hasMatch()) {
      ui.text("No scene matches", rows.top(ROW), Palette.DIM);
    }
  }

  private String lowerCase(String scene) {
    return names.of(scene).toLowerCase(Locale.ROOT);
  }
}
