package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;

/** A texture that its user fills. When the context is lost, libGDX makes it again, empty. */
final class EmptyTexture implements TextureData {
  private final int width;
  private final int height;
  private final Pixmap.Format format;
  private final Runnable onEmptied;

  private EmptyTexture(int width, int height, Pixmap.Format format, Runnable onEmptied) {
    this.width = width;
    this.height = height;
    this.format = format;
    this.onEmptied = onEmptied;
  }

  /** {@code onEmptied} runs now, and after each loss of the context. */
  static Texture create(int width, int height, Pixmap.Format format, Runnable onEmptied) {
    Texture texture = new Texture(new EmptyTexture(width, height, format, onEmptied));
    texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    return texture;
  }

  @Override
  public void consumeCustomData(int target) {
    int channels = Pixmap.Format.toGlFormat(format);
    Gdx.gl.glTexImage2D(
        target, 0, channels, width, height, 0, channels, GL20.GL_UNSIGNED_BYTE, null);
    onEmptied.run();
  }

  @Override
  public TextureDataType getType() {
    return TextureDataType.Custom;
  }

  @Override
  public boolean isManaged() {
    return true;
  }

  @Override
  public int getWidth() {
    return width;
  }

  @Override
  public int getHeight() {
    return height;
  }

  @Override
  public Pixmap.Format getFormat() {
    return format;
  }

  @Override
  public boolean useMipMaps() {
    return false;
  }

  @Override
  public boolean isPrepared() {
    return true;
  }

  @Override
  public void prepare() {}

  @Override
  public Pixmap consumePixmap() {
    throw new UnsupportedOperationException("Custom data has no pixmap.");
  }

  @Override
  public boolean disposePixmap() {
    return false;
  }
}
