package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL11C.glTexSubImage2D;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import org.jspecify.annotations.Nullable;

/** An image: first a bitmap, then, a slice at a time, a texture. */
final class GlImage extends CanvasImage {
  private static final int SLICE_BYTES = 1 << 20;

  private final NanoContext nano;
  private @Nullable Bitmap bitmap;
  private int texture;
  private int uploadedRows;

  GlImage(NanoContext nano, String name, Bitmap bitmap, boolean crisp) {
    super(name, bitmap.width(), bitmap.height(), crisp);
    this.nano = nano;
    this.bitmap = bitmap;
  }

  @Override
  public synchronized boolean upload() {
    nano.requireGameThread();
    if (bitmap == null) {
      return true;
    }
    int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
    GlState.resetUploads();
    if (texture == 0) {
      texture = GlState.newTexture();
      glTexImage2D(
          GL_TEXTURE_2D, 0, GL_RGBA8, width(), height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    int rows = Math.min(height() - uploadedRows, Math.max(1, SLICE_BYTES / (4 * width())));
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexSubImage2D(
        GL_TEXTURE_2D,
        0,
        0,
        uploadedRows,
        width(),
        rows,
        GL_RGBA,
        GL_UNSIGNED_BYTE,
        bitmap.row(uploadedRows));
    glBindTexture(GL_TEXTURE_2D, bound);
    uploadedRows += rows;
    if (uploadedRows == height()) {
      freeBitmap();
    }
    return bitmap == null;
  }

  /** The texture to draw, with all its rows. */
  synchronized int texture(NanoContext asker) {
    // An image of an earlier window went with it.
    if (asker != nano) {
      throw freed();
    }
    while (bitmap != null) {
      upload();
    }
    return texture;
  }

  @Override
  public synchronized void free() {
    super.free();
    freeBitmap();
    // Where OpenGL is out of reach, the texture goes with the window.
    if (texture != 0 && nano.isCurrent()) {
      glDeleteTextures(texture);
    }
    texture = 0;
  }

  private void freeBitmap() {
    if (bitmap != null) {
      bitmap.free();
      bitmap = null;
    }
  }
}
