package dev.sceneflow.runtime.node;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import org.jspecify.annotations.Nullable;

/**
 * Text with the top of its first line at the origin. It starts white, aligned left, in the default
 * font at size 24. Only a canvas can measure text, so it can be clicked once it has been drawn.
 */
public final class TextNode extends Node {
  private String text;
  private Color color = Color.WHITE;
  private @Nullable Font font;
  private float size = 24;
  private Align align = Align.LEFT;
  private float wrapWidth = Float.POSITIVE_INFINITY;
  private boolean measured;
  private float width;
  private float height;

  /** Shows {@code text}, in which a line feed starts a new line. */
  public TextNode(String text) {
    this.text = requireNonNull(text);
  }

  /** Shows other text. */
  public TextNode text(String text) {
    measured &= text.equals(this.text);
    this.text = text;
    return this;
  }

  /** The text that is shown. */
  public String text() {
    return text;
  }

  /** Sets the colour. */
  public TextNode color(Color color) {
    this.color = requireNonNull(color);
    return this;
  }

  /** Sets the typeface, which its scope still owns. */
  public TextNode font(Font font) {
    this.font = requireNonNull(font);
    measured = false;
    return this;
  }

  /** Sets the height of a line. */
  public TextNode textSize(float size) {
    this.size = Lengths.require("text size", size);
    measured = false;
    return this;
  }

  /** Sets where the text sits relative to the origin. */
  public TextNode align(Align align) {
    this.align = requireNonNull(align);
    return this;
  }

  /** Breaks lines to this width, between words where it can. An infinite width wraps nothing. */
  public TextNode wrap(float width) {
    wrapWidth = width == Float.POSITIVE_INFINITY ? width : Lengths.require("width", width);
    measured = false;
    return this;
  }

  /** The width of the widest line, in this node's units. Ask in {@code @OnRender}. */
  public float width(Canvas canvas) {
    measureInPlace(canvas);
    return width;
  }

  /**
   * The height of all the lines, in this node's units. Ask in {@code @OnRender}, which is in time
   * to fit another node around them.
   */
  public float height(Canvas canvas) {
    measureInPlace(canvas);
    return height;
  }

  @Override
  protected void paint(Canvas canvas) {
    style(canvas).text(text, 0, 0, wrapWidth);
    if (!measured) {
      measure(canvas);
    }
  }

  @Override
  protected boolean contains(float x, float y) {
    float left = TextLayout.left(width, align);
    return x >= left && x < left + width && y >= 0 && y < height;
  }

  private Canvas style(Canvas canvas) {
    if (font != null) {
      canvas.font(font);
    }
    return canvas.color(color).textSize(size).align(align);
  }

  /** Letters advance by whole pixels, so lines break a little differently at each scale. */
  private void measureInPlace(Canvas canvas) {
    canvas.save();
    for (Node node = this; node != null; node = node.parent()) {
      canvas.scale(node.scaleX(), node.scaleY());
    }
    width = style(canvas).textWidth(text, wrapWidth);
    height = canvas.textHeight(text, wrapWidth);
    canvas.restore();
  }

  /** By the methods that every host's canvas has. */
  private void measure(Canvas canvas) {
    TextLayout layout =
        new TextLayout((all, start, end) -> canvas.textWidth(all.substring(start, end)))
            .set(text, wrapWidth);
    width = layout.width();
    height = layout.height(size);
    measured = true;
  }
}
