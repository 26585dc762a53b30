package dev.sceneflow.runtime.devtools.layout;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.List;
import java.util.Map;

/**
 * Where each scene and each line of a flow's picture goes. The same flow gives the same layout.
 *
 * @param tiles by the scene's canonical name, nearest the start first
 */
public record FlowLayout(float width, float height, Map<String, Tile> tiles, List<Line> lines) {
  /** Gives each scene a tile of this size, with gaps in proportion to {@code gap}. */
  public static FlowLayout of(TransitionTable table, float tileWidth, float tileHeight, float gap) {
    Rows rows = new Rows(table);
    Crossings.reduce(rows.slots());
    Straightening.place(rows.slots(), tileWidth, gap);
    return new LayoutTracer(rows, tileWidth, tileHeight, gap).trace();
  }

  /** A scene's rectangle. */
  public record Tile(float x, float y, float width, float height) {
    public float centerX() {
      return x + width / 2;
    }

    public float centerY() {
      return y + height / 2;
    }
  }

  /** A point of a line. */
  public record Point(float x, float y) {}

  /**
   * All the transitions from one scene to another, as one arrow. Where there is a way back too, the
   * two arrows share a path and each has the half nearest its head.
   *
   * @param path ends at the arrow's tip
   * @param routed whether it avoids the tiles; in a very large flow the longest lines do not
   */
  public record Line(List<TransitionInfo> transitions, List<Point> path, boolean routed) {
    public String from() {
      return transitions.get(0).from().orElseThrow();
    }

    public String to() {
      return transitions.get(0).to().orElseThrow();
    }

    public TransitionInfo.Kind kind() {
      return transitions.get(0).kind();
    }

    /** The corners of an arrowhead of this length, as x and y of each in turn. */
    public float[] head(float length) {
      Point tip = path.get(path.size() - 1);
      Point before = path.get(path.size() - 2);
      float scale = length / (float) Math.hypot(tip.x - before.x, tip.y - before.y);
      float dx = (tip.x - before.x) * scale;
      float dy = (tip.y - before.y) * scale;
      return new float[] {
        tip.x,
        tip.y,
        tip.x - dx + dy / 2,
        tip.y - dy - dx / 2,
        tip.x - dx - dy / 2,
        tip.y - dy + dx / 2
      };
    }
  }
}
