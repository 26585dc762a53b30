package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteSamplers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.IntBuffer;

/** The OpenGL objects that draw sprites. */
final class SpriteProgram {
  static final int VERTEX_WORDS = 13;

  // The features that a run may need, as bits.
  static final int SOFT = 1;
  static final int TINTED = 2;

  private static final String VERTEX_SHADER =
      """
      #version 330 core
      layout(location = 0) in vec4 placeAndUv;
      // The lowest and the highest uv to sample, so that a neighbour on the sheet never shows.
      layout(location = 1) in vec4 texelsIn;
      // How many pixels it lies inside the left, top, right and bottom edge, if those are soft.
      layout(location = 2) in vec4 depthIn;
      layout(location = 3) in vec4 tintIn;
      noperspective out vec2 uv;
      noperspective out vec4 depth;
      flat out vec4 texels;
      flat out vec4 tint;
      void main() {
        uv = placeAndUv.zw;
        depth = depthIn;
        texels = texelsIn;
        tint = tintIn;
        gl_Position = vec4(placeAndUv.xy, 0.0, 1.0);
      }
      """;

  /** Each feature costs a software renderer a part of its speed, so it is compiled in or out. */
  private static final String FRAGMENT_SHADER =
      """
      uniform sampler2D image;
      noperspective in vec2 uv;
      noperspective in vec4 depth;
      flat in vec4 texels;
      flat in vec4 tint;
      out vec4 color;
      void main() {
        color = texture(image, clamp(uv, texels.xy, texels.zw));
      #if TINTED
        color *= tint;
      #endif
      #if SOFT
        vec2 covered = max(min(depth.xy, 0.5) + min(depth.zw, 0.5), 0.0);
        color *= covered.x * covered.y;
      #endif
      }
      """;

  /** By their features, each linked when first needed. */
  private final int[] programs = new int[4];

  private final int vertexArray = glGenVertexArrays();
  private final int vertexBuffer = glGenBuffers();
  private final int indexBuffer = glGenBuffers();
  private final int nearest = sampler(GL_NEAREST);
  private final int linear = sampler(GL_LINEAR);

  SpriteProgram() {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
    for (int i = 0; i < 4; i++) {
      glEnableVertexAttribArray(i);
      glVertexAttribPointer(
          i, 4, i < 3 ? GL_FLOAT : GL_UNSIGNED_BYTE, true, 4 * VERTEX_WORDS, 16L * i);
    }
  }

  void upload(IntBuffer vertices, IntBuffer indices) {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
    glBufferData(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
  }

  void bind() {
    glBindVertexArray(vertexArray);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  /** Draws a range of the indices, and leaves the sampler as NanoVG needs it. */
  void draw(int texture, boolean isNearest, int features, int start, int end) {
    if (programs[features] == 0) {
      programs[features] = link(features);
    }
    glUseProgram(programs[features]);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(0, isNearest ? nearest : linear);
    glDrawElements(GL_TRIANGLES, end - start, GL_UNSIGNED_INT, 4L * start);
    glBindSampler(0, 0);
  }

  void delete() {
    for (int program : programs) {
      glDeleteProgram(program);
    }
    glDeleteVertexArrays(vertexArray);
    glDeleteBuffers(new int[] {vertexBuffer, indexBuffer});
    glDeleteSamplers(new int[] {nearest, linear});
  }

  private static int link(int features) {
    try {
      return GlPrograms.link(
          VERTEX_SHADER,
          "#version 330 core\n#define SOFT "
              + (features & SOFT)
              + "\n#define TINTED "
              + (features & TINTED)
              + "\n"
              + FRAGMENT_SHADER);
    } catch (GlPrograms.Rejected e) {
      throw new IllegalStateException("The driver rejected the shaders that draw images.", e);
    }
  }

  private static int sampler(int filter) {
    int sampler = glGenSamplers();
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
  }
}
