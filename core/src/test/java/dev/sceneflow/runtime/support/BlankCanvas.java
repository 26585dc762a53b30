package dev.sceneflow.runtime.support;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;

/** A canvas that draws nothing. A test overrides what it watches. */
public abstract class BlankCanvas extends PenCanvas {
  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {}

  @Override
  protected void drawClear(Color color) {}

  @Override
  protected void drawPolygon(float[] coordinates) {}

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {}

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    return 1;
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {}

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {}

  @Override
  public void circle(float centerX, float centerY, float radius) {}

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {}

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {}
}
