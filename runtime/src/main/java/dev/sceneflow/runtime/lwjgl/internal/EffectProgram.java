package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL20C.glDeleteProgram;
import static org.lwjgl.opengl.GL20C.glGetUniformLocation;
import static org.lwjgl.opengl.GL20C.glUniform1f;
import static org.lwjgl.opengl.GL20C.glUniform1i;
import static org.lwjgl.opengl.GL20C.glUseProgram;

import dev.sceneflow.runtime.internal.effects.TransitionSource;

/**
 * One effect, compiled. It reads the old image from texture unit 0, and the new one from unit 1.
 */
final class EffectProgram {
  /** One triangle that covers the screen. */
  private static final String VERTEX_SHADER =
      """
    #version 330 core
    out vec2 sceneflow_uv;
    void main() {
      sceneflow_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
      gl_Position = vec4(sceneflow_uv * 2.0 - 1.0, 0.0, 1.0);
    }
    """;

  private static final String PRELUDE =
      """
    #version 330 core
    uniform sampler2D sceneflow_from;
    uniform sampler2D sceneflow_to;
    uniform float progress;
    uniform float ratio;
    in vec2 sceneflow_uv;
    out vec4 sceneflow_color;
    vec4 sceneflow_sample(sampler2D image, vec2 uv) { return texture(image, uv); }
    #define texture2D sceneflow_sample
    vec4 getFromColor(vec2 uv) { return texture(sceneflow_from, uv); }
    vec4 getToColor(vec2 uv) { return texture(sceneflow_to, uv); }
    vec4 transition(vec2 uv);
    void main() { sceneflow_color = vec4(transition(sceneflow_uv).rgb, 1.0); }
    """;

  private final int program;
  private final int progressUniform;
  private final int ratioUniform;

  EffectProgram(String transition) throws GlPrograms.Rejected {
    TransitionSource source = TransitionSource.of(transition);
    program =
        GlPrograms.link(
            VERTEX_SHADER, PRELUDE + source.renames() + "#line 1\n" + source.body() + "\n");
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "sceneflow_from"), 0);
    glUniform1i(glGetUniformLocation(program, "sceneflow_to"), 1);
    progressUniform = glGetUniformLocation(program, "progress");
    ratioUniform = glGetUniformLocation(program, "ratio");
  }

  void draw(float progress, float ratio) {
    glUseProgram(program);
    glUniform1f(progressUniform, progress);
    glUniform1f(ratioUniform, ratio);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  void delete() {
    glDeleteProgram(program);
  }
}
