package dev.sceneflow.runtime.node;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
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
  private boolean measured;
  private float width;
  private int lines;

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

  @Override
  protected void paint(Canvas canvas) {
    if (font != null) {
      canvas.font(font);
    }
    canvas.color(color).textSize(size).align(align).text(text, 0, 0);
    if (!measured) {
      width = canvas.textWidth(text);
      String[] parts = text.split("\r\n|[\r\n]", -1);
      lines = parts[parts.length - 1].isEmpty() ? parts.length - 1 : parts.length;
      measured = true;
    }
  }

  @Override
  protected boolean contains(float x, float y) {
    float left =
        switch (align) {
          case LEFT -> 0;
          case CENTER -> -width / 2;
          case RIGHT -> -width;
        };
    return x >= left
        && x < left + width
        && y >= 0
        && y < size + (lines - 1) * Canvas.LINE_SPACING * size;
  }
}
