package dev.sceneflow.runtime.internal.effects;

import dev.sceneflow.annotations.Effect;

/** The two-image effects, in the same convention as a user's shader: y points up. */
public final class BuiltInEffects {
  private static final String CROSSFADE =
      """
    vec4 transition(vec2 uv) {
      return mix(getFromColor(uv), getToColor(uv), progress);
    }
    """;

  private static final String SLIDE =
      """
    vec4 transition(vec2 uv) {
      vec2 source = uv - motion * progress;
      bool old = source == clamp(source, 0.0, 1.0);
      return old ? getFromColor(source) : getToColor(source + motion);
    }
    """;

  private static final String WIPE =
      """
    vec4 transition(vec2 uv) {
      return uv.x < progress ? getToColor(uv) : getFromColor(uv);
    }
    """;

  private static final String IRIS =
      """
    vec4 transition(vec2 uv) {
      vec2 shape = vec2(ratio, 1.0);
      float outward = length((uv - 0.5) * shape) / length(0.5 * shape);
      float edge = 1.5 * abs(dFdy(uv.y));
      float opened = clamp((progress * (1.0 + edge) - outward) / edge, 0.0, 1.0);
      return mix(getFromColor(uv), getToColor(uv), opened);
    }
    """;

  private BuiltInEffects() {}

  public static String source(Effect effect) {
    return switch (effect) {
      case SLIDE_LEFT -> slide("-1.0, 0.0");
      case SLIDE_RIGHT -> slide("1.0, 0.0");
      case SLIDE_UP -> slide("0.0, 1.0");
      case SLIDE_DOWN -> slide("0.0, -1.0");
      case WIPE -> WIPE;
      case IRIS -> IRIS;
      case CROSSFADE, DEFAULT, CUT, FADE -> CROSSFADE;
    };
  }

  private static String slide(String motion) {
    return "const vec2 motion = vec2(" + motion + ");\n" + SLIDE;
  }
}
