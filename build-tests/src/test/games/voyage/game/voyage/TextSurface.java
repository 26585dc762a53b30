package voyage;

import dev.sceneflow.runtime.graphics.*;
import dev.sceneflow.runtime.host.*;
import java.util.*;

/** Keeps the texts of the last picture. It has only the methods that a released host had to have. */
final class TextSurface implements Surface, Canvas {
  final List<String> texts = new ArrayList<>();

  public void beginPicture() { texts.clear(); }
  public Canvas beginScene(Viewport viewport) { return this; }
  public void endScene() {}
  public void takeSnapshot() {}
  public void blend(Blend blend, float progress) {}
  public void dropSnapshot() {}
  public Asset<Image> decodeImage(String name, byte[] file) { throw new UnsupportedOperationException(); }
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) { throw new UnsupportedOperationException(); }
  public Asset<Font> decodeFont(String name, byte[] file) { throw new UnsupportedOperationException(); }

  public void text(String text, float x, float y) { texts.add(text); }
  public float textWidth(String text) { return 6 * text.length(); }
  public float width() { return 1280; }
  public float height() { return 720; }
  public Canvas color(Color color) { return this; }
  public Canvas gradient(Color from, float x1, float y1, Color to, float x2, float y2) { return this; }
  public Canvas opacity(float opacity) { return this; }
  public Canvas lineWidth(float width) { return this; }
  public Canvas font(Font font) { return this; }
  public Canvas textSize(float size) { return this; }
  public Canvas align(Align align) { return this; }
  public Canvas translate(float x, float y) { return this; }
  public Canvas scale(float x, float y) { return this; }
  public Canvas rotate(float angle) { return this; }
  public Canvas clip(float x, float y, float width, float height) { return this; }
  public Canvas save() { return this; }
  public Canvas restore() { return this; }
  public void clear(Color color) {}
  public void rect(float x, float y, float width, float height, float radius) {}
  public void strokeRect(float x, float y, float width, float height, float radius) {}
  public void circle(float x, float y, float radius) {}
  public void strokeCircle(float x, float y, float radius) {}
  public void polygon(float... points) {}
  public void line(float x1, float y1, float x2, float y2) {}
  public void image(Image image, float a, float b, float c, float d, float x, float y, float width, float height) {}
  public void flush() {}
}
