package dev.sceneflow.runtime.devtools.layout;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Line;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Point;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns placed slots into tiles and curved lines. */
final class LayoutTracer {
  private static final int STEPS_PER_CURVE = 12;

  private final Rows rows;
  private final float tileWidth;
  private final float tileHeight;
  private final float gap;
  private final float left;
  private final float right;
  private final List<Line> lines = new ArrayList<>();

  LayoutTracer(Rows rows, float tileWidth, float tileHeight, float gap) {
    this.rows = rows;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.gap = gap;
    this.left = edge(-1);
    this.right = edge(1);
  }

  FlowLayout trace() {
    Map<String, Tile> tiles = new LinkedHashMap<>();
    rows.scenes()
        .forEach(
            (scene, slot) -> {
              Tile tile = new Tile(slot.x - left - tileWidth / 2, top(slot), tileWidth, tileHeight);
              tiles.put(scene, tile);
              add(rows.ways(scene, scene), loop(tile), true);
            });
    rows.chains().forEach(this::addArrows);
    float height = Math.max(1, rows.slots().size()) * (tileHeight + gap);
    return new FlowLayout(right - left, height, tiles, List.copyOf(lines));
  }

  private void addArrows(List<Slot> chain) {
    Slot first = chain.get(0);
    Slot last = chain.get(chain.size() - 1);
    boolean routed = chain.size() == last.row - first.row + 1;
    String upper = requireNonNull(first.scene);
    String lower = requireNonNull(last.scene);
    List<TransitionInfo> down = rows.ways(upper, lower);
    List<TransitionInfo> up = rows.ways(lower, upper);
    List<Point> path = path(chain);
    int middle = path.size() / 2;
    add(down, up.isEmpty() ? path : path.subList(middle, path.size()), routed);
    List<Point> back = new ArrayList<>(down.isEmpty() ? path : path.subList(0, middle + 1));
    Collections.reverse(back);
    add(up, back, routed);
  }

  private void add(List<TransitionInfo> transitions, List<Point> path, boolean routed) {
    if (!transitions.isEmpty()) {
      lines.add(new Line(transitions, List.copyOf(path), routed));
    }
  }

  /** Straight down through each row, and curved in the gaps, with a straight end for a head. */
  private List<Point> path(List<Slot> chain) {
    List<Point> path = new ArrayList<>();
    for (int i = 0; i + 1 < chain.size(); i++) {
      Slot upper = chain.get(i);
      Slot lower = chain.get(i + 1);
      Point from = new Point(port(upper, upper.below, lower), top(upper) + tileHeight);
      Point to = new Point(port(lower, lower.above, upper), top(lower));
      float startY = from.y() + (upper.scene == null ? 1 : gap / 5);
      float endY = to.y() - (lower.scene == null ? 1 : gap / 5);
      path.add(from);
      for (int step = 0; step <= STEPS_PER_CURVE; step++) {
        float t = (float) step / STEPS_PER_CURVE;
        // A cubic Bezier curve whose two inner points are halfway down.
        path.add(
            new Point(
                from.x() + (to.x() - from.x()) * t * t * (3 - 2 * t),
                startY + (endY - startY) * t * (1.5f - 1.5f * t + t * t)));
      }
      path.add(to);
    }
    return path;
  }

  /** The lines on one side of a tile are spread along it, in the order of their other ends. */
  private float port(Slot slot, List<Slot> side, Slot other) {
    if (slot.scene == null || !side.contains(other)) {
      return slot.x - left;
    }
    long before = side.stream().filter(neighbour -> neighbour.index < other.index).count();
    return slot.x - left + tileWidth * ((before + 1f) / (side.size() + 1) - 0.5f);
  }

  /** From a scene to itself, on its right. */
  private List<Point> loop(Tile tile) {
    float x = tile.x() + tile.width();
    float radius = gap / 4;
    List<Point> path = new ArrayList<>(List.of(new Point(x, tile.centerY() - radius)));
    for (int step = 0; step <= STEPS_PER_CURVE; step++) {
      double angle = Math.PI * step / STEPS_PER_CURVE;
      path.add(
          new Point(
              x + gap / 5 + radius * (float) Math.sin(angle),
              tile.centerY() - radius * (float) Math.cos(angle)));
    }
    path.add(new Point(x, tile.centerY() + radius));
    return path;
  }

  private float top(Slot slot) {
    return gap / 2 + slot.row * (tileHeight + gap);
  }

  /** The picture's left edge for -1, and its right edge for 1. */
  private float edge(int side) {
    double farthest =
        rows.slots().stream()
            .flatMap(List::stream)
            .mapToDouble(slot -> side * slot.x + (slot.scene == null ? 0 : tileWidth / 2))
            .max()
            .orElse(0);
    return side * ((float) farthest + gap / 2);
  }
}
