package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL11C.GL_RGB8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL12C.GL_BGRA;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.internal.effects.BuiltInEffects;
import dev.sceneflow.runtime.internal.effects.TransitionSource;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Plays two-image effects. It holds textures only while one plays, and compiles each at first use.
 */
final class EffectPlayer {
  private final Capture snapshot = new Capture();
  private final Capture live = new Capture();
  private final Map<Effect, EffectProgram> builtIn = new EnumMap<>(Effect.class);

  /** Empty for a shader that was rejected, so that it is reported once. */
  private final Map<Blend.Shader, Optional<EffectProgram>> shaders = new HashMap<>();

  private int vertexArray;

  void takeSnapshot(int width, int height) {
    snapshot.copyFromWindow(width, height);
  }

  void blend(Blend blend, float progress, int width, int height) {
    if (snapshot.texture == 0 || width <= 0 || height <= 0) {
      return;
    }
    live.copyFromWindow(width, height);
    boolean reversed = blend.reversed();
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, (reversed ? snapshot : live).texture);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, (reversed ? live : snapshot).texture);
    if (vertexArray == 0) {
      vertexArray = glGenVertexArrays();
    }
    glBindVertexArray(vertexArray);
    program(blend).draw(reversed ? 1 - progress : progress, (float) width / height);
  }

  void dropSnapshot() {
    snapshot.delete();
    live.delete();
  }

  void close() {
    dropSnapshot();
    builtIn.values().forEach(EffectProgram::delete);
    shaders.values().forEach(program -> program.ifPresent(EffectProgram::delete));
    glDeleteVertexArrays(vertexArray);
  }

  private EffectProgram program(Blend blend) {
    return blend
        .shader()
        .flatMap(shader -> shaders.computeIfAbsent(shader, EffectPlayer::compileShader))
        .orElseGet(() -> builtIn.computeIfAbsent(blend.effect(), EffectPlayer::compileBuiltIn));
  }

  private static Optional<EffectProgram> compileShader(Blend.Shader shader) {
    try {
      return Optional.of(new EffectProgram(shader.source()));
    } catch (GlPrograms.Rejected e) {
      TransitionSource.reportRejection(shader, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private static EffectProgram compileBuiltIn(Effect effect) {
    try {
      return new EffectProgram(BuiltInEffects.source(effect));
    } catch (GlPrograms.Rejected e) {
      throw new IllegalStateException("OpenGL rejected the effect " + effect + ".", e);
    }
  }

  /** A copy of the window. It keeps its own size, and so is stretched after a resize. */
  private static final class Capture {
    private int texture;
    private int width;
    private int height;

    void copyFromWindow(int newWidth, int newHeight) {
      if (texture == 0 || newWidth != width || newHeight != height) {
        delete();
        width = newWidth;
        height = newHeight;
        texture = GlState.newTexture();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, NULL);
      }
      glBindTexture(GL_TEXTURE_2D, texture);
      glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    }

    void delete() {
      if (texture != 0) {
        glDeleteTextures(texture);
      }
      texture = 0;
    }
  }
}
