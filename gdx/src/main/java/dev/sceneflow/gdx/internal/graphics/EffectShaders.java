package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.internal.effects.BuiltInEffects;
import dev.sceneflow.runtime.internal.effects.TransitionSource;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Compiles each effect at its first use. They read the old image from unit 0, the new from 1. */
final class EffectShaders implements Disposable {
  private static final String VERTEX =
      """
      attribute vec2 a_position;
      varying vec2 sceneflow_uv;
      void main() {
        sceneflow_uv = a_position;
        gl_Position = vec4(a_position * 2.0 - 1.0, 0.0, 1.0);
      }
      """;
  private static final String PRELUDE =
      """
      uniform sampler2D sceneflow_from;
      uniform sampler2D sceneflow_to;
      uniform float progress;
      uniform float ratio;
      varying vec2 sceneflow_uv;
      vec4 getFromColor(vec2 uv) { return texture2D(sceneflow_from, uv); }
      vec4 getToColor(vec2 uv) { return texture2D(sceneflow_to, uv); }
      """;

  private final Glsl glsl;
  private final Map<Effect, ShaderProgram> builtIn = new EnumMap<>(Effect.class);

  /** Has those that were rejected too, so that each is reported once. */
  private final Map<Blend.Shader, ShaderProgram> shaders = new HashMap<>();

  EffectShaders(Glsl glsl) {
    this.glsl = glsl;
  }

  ShaderProgram of(Blend blend) {
    if (blend.shader().isPresent()) {
      ShaderProgram own = shaders.computeIfAbsent(blend.shader().get(), this::compile);
      if (own.isCompiled()) {
        return own;
      }
    }
    return builtIn.computeIfAbsent(
        blend.effect(),
        effect -> glsl.compileOurs(VERTEX, fragment(BuiltInEffects.source(effect))));
  }

  @Override
  public void dispose() {
    builtIn.values().forEach(ShaderProgram::dispose);
    shaders.values().stream().filter(ShaderProgram::isCompiled).forEach(ShaderProgram::dispose);
  }

  private ShaderProgram compile(Blend.Shader shader) {
    ShaderProgram program = glsl.compile(VERTEX, fragment(shader.source()));
    if (!program.isCompiled()) {
      TransitionSource.reportRejection(shader, program.getLog().trim());
    }
    return program;
  }

  private String fragment(String transition) {
    TransitionSource source = TransitionSource.of(transition);
    GlobalVariables globals = GlobalVariables.hoist(source.body());
    return PRELUDE
        + source.renames()
        + glsl.firstLine()
        + globals.source()
        + "\nvoid main() { "
        + globals.calls()
        + " sceneflow_color = vec4(transition(sceneflow_uv).rgb, 1.0); }\n";
  }
}
