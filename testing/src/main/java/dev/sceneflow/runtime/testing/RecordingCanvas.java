package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.Polygons;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** A canvas that lists what it is asked to draw, and refuses what a window's would. */
final class RecordingCanvas implements Canvas {
  private final Viewport viewport;
  private final List<Drawn> drawn;
  private final Thread gameThread = Thread.currentThread();
  private final Deque<Pen> saved = new ArrayDeque<>();
  private Pen pen = new Pen();
  private boolean finished;

  RecordingCanvas(Viewport viewport, List<Drawn> drawn) {
    this.viewport = viewport;
    this.drawn = drawn;
    pen.transform.translate(viewport.x(), viewport.y()).scale(viewport.scale());
  }

  void finish() {
    finished = true;
  }

  @Override
  public float width() {
    return viewport.width();
  }

  @Override
  public float height() {
    return viewport.height();
  }

  @Override
  public Canvas color(Color color) {
    pen().color = color;
    return this;
  }

  @Override
  public Canvas gradient(Color from, float fromX, float fromY, Color to, float toX, float toY) {
    return color(from);
  }

  @Override
  public Canvas opacity(float factor) {
    pen().opacity *= factor;
    return this;
  }

  @Override
  public Canvas lineWidth(float width) {
    requireUsable();
    return this;
  }

  @Override
  public Canvas font(Font font) {
    requireUsable();
    HeadlessAsset.requireLive(font);
    return this;
  }

  @Override
  public Canvas textSize(float size) {
    pen().textSize = size;
    return this;
  }

  @Override
  public Canvas align(Align align) {
    pen().align = align;
    return this;
  }

  @Override
  public Canvas translate(float x, float y) {
    pen().transform.translate(x, y);
    return this;
  }

  @Override
  public Canvas scale(float x, float y) {
    pen().transform.scale(x, y);
    return this;
  }

  @Override
  public Canvas rotate(float radians) {
    pen().transform.rotate(radians);
    return this;
  }

  @Override
  public Canvas clip(float x, float y, float width, float height) {
    requireUsable();
    return this;
  }

  @Override
  public Canvas save() {
    saved.push(pen().copy());
    return this;
  }

  @Override
  public Canvas restore() {
    requireUsable();
    if (!saved.isEmpty()) {
      pen = saved.pop();
    }
    return this;
  }

  @Override
  public void clear(Color color) {
    requireUsable();
    drawn.add(
        new Drawn(
            Drawn.Kind.CLEAR,
            "",
            color,
            new float[] {
              viewport.x(),
              viewport.y(),
              viewport.x() + width() * viewport.scale(),
              viewport.y() + height() * viewport.scale()
            }));
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    add(Drawn.Kind.RECT, "", corners(x, y, width, height));
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    add(Drawn.Kind.STROKED_RECT, "", corners(x, y, width, height));
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    add(Drawn.Kind.CIRCLE, "", corners(centerX - radius, centerY - radius, 2 * radius, 2 * radius));
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    add(
        Drawn.Kind.STROKED_CIRCLE,
        "",
        corners(centerX - radius, centerY - radius, 2 * radius, 2 * radius));
  }

  @Override
  public void polygon(float... coordinates) {
    Polygons.requireWholeCorners(coordinates);
    add(Drawn.Kind.POLYGON, "", coordinates);
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    add(Drawn.Kind.LINE, "", fromX, fromY, toX, toY);
  }

  @Override
  public void image(
      Image image,
      float sourceX,
      float sourceY,
      float sourceWidth,
      float sourceHeight,
      float x,
      float y,
      float width,
      float height) {
    HeadlessAsset.requireLive(image);
    add(Drawn.Kind.IMAGE, image.name(), corners(x, y, width, height));
  }

  @Override
  public void text(String text, float x, float y) {
    float width = textWidth(text);
    float left =
        switch (pen.align) {
          case LEFT -> x;
          case CENTER -> x - width / 2;
          case RIGHT -> x - width;
        };
    float height = pen.textSize * (1 + LINE_SPACING * Math.max(0, text.lines().count() - 1));
    add(Drawn.Kind.TEXT, text, corners(left, y, width, height));
  }

  @Override
  public float textWidth(String text) {
    return pen().textSize
        / 2
        * text.lines().mapToInt(line -> line.codePointCount(0, line.length())).max().orElse(0);
  }

  @Override
  public void flush() {
    requireUsable();
  }

  private void add(Drawn.Kind kind, String content, float... points) {
    requireUsable();
    Vector2f min = new Vector2f(Float.POSITIVE_INFINITY);
    Vector2f max = new Vector2f(Float.NEGATIVE_INFINITY);
    for (int i = 0; i < points.length; i += 2) {
      Vector2f point = pen.transform.transformPosition(new Vector2f(points[i], points[i + 1]));
      min.min(point);
      max.max(point);
    }
    Color color = kind == Drawn.Kind.IMAGE ? Color.WHITE : pen.color;
    drawn.add(
        new Drawn(
            kind,
            content,
            color.withAlpha((color.argb() >>> 24) / 255f * pen.opacity),
            new float[] {min.x, min.y, max.x, max.y}));
  }

  private static float[] corners(float x, float y, float width, float height) {
    return new float[] {x, y, x + width, y, x + width, y + height, x, y + height};
  }

  private Pen pen() {
    requireUsable();
    return pen;
  }

  private void requireUsable() {
    if (finished || Thread.currentThread() != gameThread) {
      throw new IllegalStateException(
          "A Canvas works only inside the @OnRender call that got it, on the game thread.");
    }
  }

  private static final class Pen {
    final Matrix3x2f transform = new Matrix3x2f();
    Color color = Color.WHITE;
    float opacity = 1;
    float textSize = 24;
    Align align = Align.LEFT;

    Pen copy() {
      Pen copy = new Pen();
      copy.transform.set(transform);
      copy.color = color;
      copy.opacity = opacity;
      copy.textSize = textSize;
      copy.align = align;
      return copy;
    }
  }
}
