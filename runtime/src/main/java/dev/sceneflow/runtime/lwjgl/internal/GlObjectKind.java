package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_ALPHA_SIZE;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BLUE_SIZE;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_GREEN_SIZE;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_HEIGHT;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_RED_SIZE;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL11C.glIsTexture;
import static org.lwjgl.opengl.GL14C.GL_TEXTURE_DEPTH_SIZE;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL15C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glIsBuffer;
import static org.lwjgl.opengl.GL32C.glGetBufferParameteri64;

import java.util.Locale;
import java.util.stream.IntStream;

/** The kinds of OpenGL object that are tracked. */
enum GlObjectKind {
  TEXTURE,
  BUFFER,
  RENDERBUFFER,
  FRAMEBUFFER,
  VERTEX_ARRAY,
  SAMPLER,
  QUERY,
  SHADER,
  PROGRAM;

  private static final int[] CHANNELS = {
    GL_TEXTURE_RED_SIZE,
    GL_TEXTURE_GREEN_SIZE,
    GL_TEXTURE_BLUE_SIZE,
    GL_TEXTURE_ALPHA_SIZE,
    GL_TEXTURE_DEPTH_SIZE
  };

  /** Reads like {@code OpenGL vertex array 3}. */
  String describe(int name) {
    return "OpenGL " + name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + name;
  }

  /** The size of a buffer, or of a 2D texture's first level, and otherwise 0. */
  long bytes(int name) {
    if (this == BUFFER && glIsBuffer(name)) {
      return bufferBytes(name);
    }
    return this == TEXTURE && glIsTexture(name) ? textureBytes(name) : 0;
  }

  private static long bufferBytes(int name) {
    int bound = glGetInteger(GL_ARRAY_BUFFER_BINDING);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    long bytes = glGetBufferParameteri64(GL_ARRAY_BUFFER, GL_BUFFER_SIZE);
    glBindBuffer(GL_ARRAY_BUFFER, bound);
    return bytes;
  }

  private static long textureBytes(int name) {
    int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
    glBindTexture(GL_TEXTURE_2D, name);
    if (glGetInteger(GL_TEXTURE_BINDING_2D) != name) {
      // It is not 2D, and no scene should find the error that asking has raised.
      glGetError();
      return 0;
    }
    long bits = IntStream.of(CHANNELS).map(GlObjectKind::firstLevel).sum();
    long bytes = bits * firstLevel(GL_TEXTURE_WIDTH) * firstLevel(GL_TEXTURE_HEIGHT) / 8;
    glBindTexture(GL_TEXTURE_2D, bound);
    return bytes;
  }

  private static int firstLevel(int property) {
    return glGetTexLevelParameteri(GL_TEXTURE_2D, 0, property);
  }
}
