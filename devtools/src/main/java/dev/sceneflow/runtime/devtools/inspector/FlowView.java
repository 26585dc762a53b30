package dev.sceneflow.runtime.devtools.inspector;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.runtime.devtools.layout.FlowLayout;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Line;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Point;
import dev.sceneflow.runtime.devtools.layout.Traits;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.director.GameAccess;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Draws the flow, with the top scene and the way that led to it lit. */
final class FlowView {
  private static final float SMALLEST_WITH_TEXT = 0.35f;

  /** In a flow with more lines than this, those that do not touch the selected scene are faint. */
  private static final int FEW_LINES = 24;

  final FlowLayout layout;

  private final GameAccess game;
  private final Journal journal;
  private final SceneNames names;
  private final String heading;
  private final Map<String, String> traits;

  FlowView(GameAccess game, Journal journal) {
    this.game = game;
    this.journal = journal;
    TransitionTable table = game.wiring().table();
    layout = FlowLayout.of(table, 116, 38, 40);
    names = new SceneNames(table);
    traits = Traits.byScene(table);
    heading =
        layout.lines().stream().allMatch(Line::routed) ? "FLOW" : "FLOW, with long lines hidden";
  }

  void draw(Ui ui, Area area, Camera camera, String selected, Consumer<String> onClick) {
    Area view = ui.panel(area, heading);
    drawLegend(ui, area.inset(Ui.PADDING).top(Ui.LINE));
    camera.frame(view, requireNonNull(layout.tiles().get(selected)));
    ui.canvas.save().clip(view.x(), view.y(), view.width(), view.height());
    for (Line line : layout.lines()) {
      boolean lit = line.transitions().contains(journal.lastTransition());
      boolean near = line.from().equals(selected) || line.to().equals(selected);
      if (line.routed() || lit || near) {
        Color color = lit ? Palette.LIT : Palette.of(line.kind());
        boolean strong = lit || near || layout.lines().size() <= FEW_LINES;
        drawLine(
            ui.canvas.color(strong ? color : color.withAlpha(0.55f)), camera, line, lit || near);
      }
    }
    List<String> stack = game.stack().stream().map(scene -> scene.info().name()).toList();
    layout
        .tiles()
        .forEach(
            (scene, tile) -> {
              Area box = camera.onScreen(tile);
              if (box.overlaps(view)) {
                drawTile(ui, box, camera.scale(), scene, stack);
                if (scene.equals(selected)) {
                  ui.outline(box.inset(-2), Palette.TEXT);
                }
                ui.onClick(box.within(view), () -> onClick.accept(scene));
              }
            });
    ui.canvas.restore();
  }

  private void drawTile(Ui ui, Area box, float scale, String scene, List<String> stack) {
    boolean top = !stack.isEmpty() && stack.get(stack.size() - 1).equals(scene);
    ui.fill(box, top ? Palette.LIT : stack.contains(scene) ? Palette.ON_STACK : Palette.TILE);
    if (scale < SMALLEST_WITH_TEXT) {
      return;
    }
    ui.canvas.save().translate(box.x(), box.y()).scale(scale, scale);
    Area inside = new Area(4, 2, box.width() / scale - 8, box.height() / scale - 4);
    String trait = traits.getOrDefault(scene, "");
    Area name = trait.isEmpty() ? inside : inside.top(Ui.LINE);
    ui.text(names.of(scene), name, top ? Palette.BACKDROP : Palette.TEXT, Align.CENTER);
    ui.canvas.textSize(11);
    ui.text(trait, inside.withoutTop(Ui.LINE), top ? Palette.ON_STACK : Palette.DIM, Align.CENTER);
    ui.canvas.restore();
  }

  /** A ribbon is one shape, where a line for each step would be dozens. */
  private static void drawLine(Canvas canvas, Camera camera, Line line, boolean bold) {
    // The ribbon stops short of the tip, which it would blunt.
    List<Point> path = line.path().subList(0, line.path().size() - 1);
    if (path.stream().noneMatch(point -> isNearView(camera, point))) {
      return;
    }
    float[] head = line.head(9);
    float[] ribbon = new float[4 * path.size()];
    for (int i = 0; i < path.size(); i++) {
      Point before = path.get(Math.max(0, i - 1));
      Point after = path.get(Math.min(path.size() - 1, i + 1));
      Point point = path.get(i);
      float length = (float) Math.hypot(after.x() - before.x(), after.y() - before.y());
      float half = (bold ? 1.1f : 0.7f) / length;
      float dx = (after.y() - before.y()) * half;
      float dy = (before.x() - after.x()) * half;
      ribbon[2 * i] = camera.screenX(point.x()) + dx;
      ribbon[2 * i + 1] = camera.screenY(point.y()) + dy;
      ribbon[ribbon.length - 2 * i - 2] = camera.screenX(point.x()) - dx;
      ribbon[ribbon.length - 2 * i - 1] = camera.screenY(point.y()) - dy;
    }
    canvas.polygon(ribbon);
    for (int i = 0; i < head.length; i += 2) {
      head[i] = camera.screenX(head[i]);
      head[i + 1] = camera.screenY(head[i + 1]);
    }
    canvas.polygon(head);
  }

  private static boolean isNearView(Camera camera, Point point) {
    return camera.view().inset(-200).contains(camera.screenX(point.x()), camera.screenY(point.y()));
  }

  private static void drawLegend(Ui ui, Area line) {
    Area rest = line.withoutLeft(line.width() - 150);
    for (TransitionInfo.Kind kind : Palette.KINDS) {
      String word = kind.name().toLowerCase(Locale.ROOT);
      ui.text(word, rest, Palette.of(kind));
      rest = rest.withoutLeft(ui.canvas.textWidth(word) + Ui.PADDING);
    }
  }
}
