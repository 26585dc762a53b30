package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;

/** Compiles and links shaders. */
final class GlPrograms {
  private GlPrograms() {}

  static int link(String vertexShader, String fragmentShader) throws Rejected {
    int program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertexShader);
    attach(program, GL_FRAGMENT_SHADER, fragmentShader);
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw reject(program, glGetProgramInfoLog(program));
    }
    return program;
  }

  private static void attach(int program, int stage, String source) throws Rejected {
    int shader = glCreateShader(stage);
    glAttachShader(program, shader);
    // An attached shader lives on until its program goes.
    glDeleteShader(shader);
    glShaderSource(shader, source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw reject(program, glGetShaderInfoLog(shader));
    }
  }

  private static Rejected reject(int program, String log) {
    glDeleteProgram(program);
    return new Rejected(log.strip());
  }

  /** Carries the driver's log. */
  static final class Rejected extends Exception {
    private static final long serialVersionUID = 1L;

    Rejected(String log) {
      super(log);
    }
  }
}
