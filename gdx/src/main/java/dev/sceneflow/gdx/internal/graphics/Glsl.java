package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;

/** The versions of GLSL that backends take. Our shaders are written in that of ES 2.0. */
enum Glsl {
  ES(
      "#version 100\n",
      """
      #version 100
      #ifdef GL_OES_standard_derivatives
      #extension GL_OES_standard_derivatives : enable
      #else
      #define dFdx(value) 0.001
      #define dFdy(value) 0.001
      #endif
      #ifdef GL_FRAGMENT_PRECISION_HIGH
      precision highp float;
      precision highp int;
      #else
      precision mediump float;
      #endif
      #define sceneflow_color gl_FragColor
      """),

  DESKTOP(
      "#version 120\n",
      """
      #version 120
      #define lowp
      #define mediump
      #define highp
      #define sceneflow_color gl_FragColor
      """),

  /** A core profile, which on macOS takes nothing older. */
  CORE(
      """
      #version 150
      #define attribute in
      #define varying out
      """,
      """
      #version 150
      #define varying in
      out vec4 sceneflow_color;
      vec4 sceneflow_sample(sampler2D image, vec2 uv) { return texture(image, uv); }
      #define texture2D sceneflow_sample
      """);

  private final String vertexHeader;
  private final String fragmentHeader;

  Glsl(String vertexHeader, String fragmentHeader) {
    this.vertexHeader = vertexHeader;
    this.fragmentHeader = fragmentHeader;
  }

  static Glsl ofContext() {
    GLVersion version = Gdx.graphics.getGLVersion();
    // On the desktop, libGDX calls ANGLE's context OpenGL.
    if (version.getType() != GLVersion.Type.OpenGL
        || Gdx.gl.glGetString(GL20.GL_VERSION).startsWith("OpenGL ES")) {
      return ES;
    }
    return Gdx.gl30 != null && version.isVersionEqualToOrHigher(3, 2) ? CORE : DESKTOP;
  }

  /** The directive after which the next line is the first. */
  String firstLine() {
    return this == ES ? "#line 1\n" : "#line 0\n";
  }

  /** The fragment shader writes {@code sceneflow_color}. The program may have failed to compile. */
  ShaderProgram compile(String vertex, String fragment) {
    // What the game puts before its own shaders would come before our version.
    String gamesVertex = ShaderProgram.prependVertexCode;
    String gamesFragment = ShaderProgram.prependFragmentCode;
    ShaderProgram.prependVertexCode = vertexHeader;
    ShaderProgram.prependFragmentCode = fragmentHeader;
    try {
      return new ShaderProgram(vertex, fragment);
    } finally {
      ShaderProgram.prependVertexCode = gamesVertex;
      ShaderProgram.prependFragmentCode = gamesFragment;
    }
  }

  ShaderProgram compileOurs(String vertex, String fragment) {
    ShaderProgram program = compile(vertex, fragment);
    if (!program.isCompiled()) {
      throw new IllegalStateException(
          "OpenGL rejected a shader of SceneFlow:\n" + program.getLog());
    }
    return program;
  }
}
