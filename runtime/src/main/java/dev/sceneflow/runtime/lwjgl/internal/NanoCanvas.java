package dev.sceneflow.runtime.lwjgl.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCircle;
import static org.lwjgl.nanovg.NanoVG.nvgClosePath;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgRect;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgShapeAntiAlias;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.internal.Polygons;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The canvas of a window. It works only between {@link #open} and {@link #close}. */
final class NanoCanvas implements Canvas {
  /** Thinner than this, a rectangle needs soft edges so as not to fall between pixels. */
  private static final float THIN = 2;

  private final Nano nano;
  private final Typesetter typesetter;
  private final Paints paints = new Paints();
  private final Pen fresh = new Pen();
  private final Pen pen = new Pen();
  private final List<Pen> saved = new ArrayList<>();
  private int depth;
  private float width;
  private float height;
  private boolean open;

  NanoCanvas(Nano nano) {
    this.nano = nano;
    typesetter = new Typesetter(nano);
  }

  void open(float width, float height) {
    this.width = width;
    this.height = height;
    pen.copy(fresh);
    depth = 0;
    open = true;
  }

  void close() {
    open = false;
  }

  @Override
  public float width() {
    requireOpen();
    return width;
  }

  @Override
  public float height() {
    requireOpen();
    return height;
  }

  @Override
  public Canvas color(Color color) {
    pen().color = requireNonNull(color);
    pen.gradientEnd = null;
    return this;
  }

  @Override
  public Canvas gradient(Color from, float fromX, float fromY, Color to, float toX, float toY) {
    color(from);
    pen.gradientEnd = requireNonNull(to);
    pen.gradientLine[0] = fromX;
    pen.gradientLine[1] = fromY;
    pen.gradientLine[2] = toX;
    pen.gradientLine[3] = toY;
    return this;
  }

  @Override
  public Canvas opacity(float factor) {
    pen().opacity *= Math.max(0, Math.min(1, factor));
    return this;
  }

  @Override
  public Canvas lineWidth(float width) {
    pen().lineWidth = width;
    return this;
  }

  @Override
  public Canvas font(Font font) {
    if (!(font instanceof NanoFont loaded)) {
      throw notLoaded(font);
    }
    loaded.requireAlive();
    pen().font = loaded;
    return this;
  }

  @Override
  public Canvas textSize(float size) {
    pen().textSize = size;
    return this;
  }

  @Override
  public Canvas align(Align align) {
    pen().align = requireNonNull(align);
    return this;
  }

  @Override
  public Canvas translate(float x, float y) {
    pen().concatenate(1, 0, 0, 1, x, y);
    return this;
  }

  @Override
  public Canvas scale(float x, float y) {
    pen().concatenate(x, 0, 0, y, 0, 0);
    return this;
  }

  @Override
  public Canvas rotate(float radians) {
    float cos = (float) Math.cos(radians);
    float sin = (float) Math.sin(radians);
    pen().concatenate(cos, sin, -sin, cos, 0, 0);
    return this;
  }

  @Override
  public Canvas clip(float x, float y, float width, float height) {
    pen().clip(x, y, width, height);
    return this;
  }

  @Override
  public Canvas save() {
    requireOpen();
    if (depth == saved.size()) {
      saved.add(new Pen());
    }
    saved.get(depth++).copy(pen);
    return this;
  }

  @Override
  public Canvas restore() {
    requireOpen();
    if (depth > 0) {
      pen.copy(saved.get(--depth));
    }
    return this;
  }

  @Override
  public void clear(Color color) {
    requireOpen();
    long context = nano.context();
    nvgReset(context);
    paints.use(context, color);
    nvgShapeAntiAlias(context, false);
    nvgBeginPath(context);
    nvgRect(context, 0, 0, width, height);
    nvgFill(context);
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    long context = beginShape();
    if (cornerRadius <= 0) {
      sharpenEdges(context, width, height);
    }
    nvgRoundedRect(context, x, y, width, height, cornerRadius);
    nvgFill(context);
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    long context = beginShape();
    nvgRoundedRect(context, x, y, width, height, cornerRadius);
    stroke(context);
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    long context = beginShape();
    nvgCircle(context, centerX, centerY, radius);
    nvgFill(context);
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    long context = beginShape();
    nvgCircle(context, centerX, centerY, radius);
    stroke(context);
  }

  @Override
  public void polygon(float... coordinates) {
    long context = beginShape();
    Polygons.requireWholeCorners(coordinates);
    if (coordinates.length < 6) {
      return;
    }
    nvgMoveTo(context, coordinates[0], coordinates[1]);
    for (int i = 2; i < coordinates.length; i += 2) {
      nvgLineTo(context, coordinates[i], coordinates[i + 1]);
    }
    nvgClosePath(context);
    nvgFill(context);
    nano.useStencil();
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    long context = beginShape();
    // NanoVG reads outside its buffers for a path whose only two points it has merged.
    if (!(pen.distance(toX - fromX, toY - fromY) * nano.pixelRatio() > 0.02f)) {
      return;
    }
    nvgMoveTo(context, fromX, fromY);
    nvgLineTo(context, toX, toY);
    stroke(context);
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
    long context = beginShape();
    if (!(image instanceof GlImage loaded)) {
      throw notLoaded(image);
    }
    float scaleX = width / sourceWidth;
    float scaleY = height / sourceHeight;
    paints.use(
        context,
        nano.image(loaded),
        x - sourceX * scaleX,
        y - sourceY * scaleY,
        image.width() * scaleX,
        image.height() * scaleY);
    sharpenEdges(context, width, height);
    nvgRect(context, x, y, width, height);
    nvgFill(context);
  }

  @Override
  public void text(String text, float x, float y) {
    pen().applyTo(nano.context());
    paints.use(nano.context(), pen.color);
    typesetter.draw(pen, text, x, y);
  }

  @Override
  public float textWidth(String text) {
    pen().applyTo(nano.context());
    return typesetter.width(pen, text);
  }

  @Override
  public void flush() {
    requireOpen();
    nano.flush();
  }

  private long beginShape() {
    long context = nano.context();
    pen().applyTo(context);
    paints.use(context, pen);
    nvgBeginPath(context);
    return context;
  }

  private void stroke(long context) {
    nvgStrokeWidth(context, pen.lineWidth);
    nvgStroke(context);
  }

  /** Soft edges would show as seams between tiles. */
  private void sharpenEdges(long context, float width, float height) {
    boolean thick =
        Math.min(pen.distance(width, 0), pen.distance(0, height)) * nano.pixelRatio() >= THIN;
    nvgShapeAntiAlias(context, !(pen.isUpright() && thick));
  }

  private Pen pen() {
    requireOpen();
    return pen;
  }

  private void requireOpen() {
    nano.requireGameThread();
    if (!open) {
      throw new IllegalStateException(
          "A canvas works only during the @OnRender that it was passed to.");
    }
  }

  private static IllegalArgumentException notLoaded(@Nullable Object asset) {
    return new IllegalArgumentException(
        "A canvas draws only images and fonts that a SceneScope loaded, but got " + asset + ".");
  }
}
