package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Pool;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import dev.sceneflow.runtime.lwjgl.internal.Mark.Kind;

/**
 * The canvas of a window, whose pen transforms to pixels. Images go to a {@link SpriteBatch}, and
 * all else to NanoVG. A scene's own OpenGL calls come first, so nothing is drawn before a flush,
 * where the two take turns.
 */
final class NanoCanvas extends PenCanvas {
  private final NanoContext nano;
  private final Typesetter typesetter;
  private final NanoShapes shapes;
  private final SpriteBatch sprites;
  private final ClipRegion clip = new ClipRegion();
  private final Pool<Mark> marks = new Pool<>(Mark::new);
  private final Pen plain = new Pen();

  NanoCanvas(NanoContext nano) {
    this.nano = nano;
    typesetter = new Typesetter(nano);
    shapes = new NanoShapes(nano, typesetter);
    sprites = new SpriteBatch(nano);
  }

  /** Starts a scene of this many units, on the context's current area. */
  void begin(float width, float height) {
    open(width, height, 0, 0, nano.width() / width, nano.height() / height);
    clip.begin(nano.width(), nano.height());
  }

  void end() {
    close();
    drawAll();
  }

  void delete() {
    close();
    sprites.close();
  }

  @Override
  protected void drawClear(Color color) {
    plain.color = color;
    mark(Kind.RECT, plain).with(0).with(0).with(nano.width()).with(nano.height()).with(0);
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    mark(Kind.RECT, pen()).with(x).with(y).with(width).with(height).with(cornerRadius);
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    mark(Kind.STROKED_RECT, pen()).with(x).with(y).with(width).with(height).with(cornerRadius);
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    mark(Kind.CIRCLE, pen()).with(centerX).with(centerY).with(radius);
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    mark(Kind.STROKED_CIRCLE, pen()).with(centerX).with(centerY).with(radius);
  }

  @Override
  protected void drawPolygon(float[] coordinates) {
    Mark mark = mark(Kind.POLYGON, pen());
    for (float coordinate : coordinates) {
      mark.with(coordinate);
    }
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    mark(Kind.LINE, pen()).with(fromX).with(fromY).with(toX).with(toY);
  }

  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {
    sprites.add(pen, loaded(GlImage.class, image), sprite, clip.of(pen.clip));
  }

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {
    Typeface typeface = nano.typeface(pen.font);
    for (int line = 0; line < layout.lines(); line++) {
      if (layout.start(line) < layout.end(line)) {
        float left = x + layout.left(line, pen.align);
        Mark mark = mark(Kind.TEXT, pen).with(left).with(y + TextLayout.top(line, pen.textSize));
        mark.typeface = typeface;
        mark.text = layout.text();
        mark.start = layout.start(line);
        mark.end = layout.end(line);
      }
    }
  }

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    return typesetter.width(pen, text, start, end);
  }

  @Override
  public void flush() {
    super.flush();
    drawAll();
  }

  private Mark mark(Kind kind, Pen pen) {
    Mark mark = marks.add();
    mark.kind = kind;
    mark.pen.copy(pen);
    mark.runsBeneath = sprites.interrupt();
    mark.count = 0;
    return mark;
  }

  /** Draws what waits, whatever the scene did to OpenGL, and leaves a clean state. */
  private void drawAll() {
    nano.reclaim();
    try {
      for (int i = 0; i < marks.size(); i++) {
        Mark mark = marks.get(i);
        if (sprites.isBehind(mark.runsBeneath)) {
          nano.flush();
          sprites.draw(mark.runsBeneath);
        }
        if (clip.of(mark.pen.clip).count() > 0) {
          shapes.draw(mark);
        }
      }
      nano.flush();
      sprites.draw(sprites.interrupt());
    } finally {
      marks.clear();
      sprites.clear();
      GlState.reset();
    }
  }
}
