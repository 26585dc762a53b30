package dev.sceneflow.runtime.host;

import dev.sceneflow.annotations.Effect;
import java.util.Optional;

/** A two-image effect, for a {@link Surface} to draw. */
public interface Blend {
  /** The effect: never a cut or a fade. With a shader it is what to fall back on. */
  Effect effect();

  /** The user's shader, if the transition has one. */
  Optional<Shader> shader();

  /**
   * Whether the effect plays backwards: at progress {@code p} it looks as it would forwards at
   * {@code 1 - p}, with the two images swapped.
   */
  boolean reversed();

  /**
   * GLSL in the GL Transitions convention.
   *
   * @param name the resource that it came from
   * @param source its text
   */
  record Shader(String name, String source) {}
}
