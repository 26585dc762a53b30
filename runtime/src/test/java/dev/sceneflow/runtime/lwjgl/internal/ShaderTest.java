package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.support.CapturedLog;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

final class ShaderTest extends WindowFixture {
  @AutoClose private final CapturedLog log = new CapturedLog();

  @Test
  void getsProgressRatioAndCoordinatesThatStartAtTheBottomLeft() {
    Screenshot picture =
        blend("vec4 transition(vec2 p) { return vec4(progress, ratio / 4.0, p.x * p.y, 0.0); }");

    picture.assertPixel(0, HEIGHT - 1, 0x805500);
    picture.assertPixel(WIDTH - 1, 0, 0x8055FF);
  }

  /** Each of these makes {@code tint} orange. */
  @Test
  void understandsWhatPublishedShadersDeclare() {
    List<String> declarations =
        List.of(
            "uniform vec3 tint; // = vec3(1.0, 0.5, 0.0)",
            "uniform vec3 tint;//=vec3(1.,.5,0) ; // a remark (with brackets)",
            "uniform vec3 tint /* = vec3(1.0, 0.5, 0.0) */;",
            "uniform vec3 tint; /* = vec3(1.0, 0.5, 0.0) */",
            "uniform highp vec3 tint ; // = vec3(vec2(1.0, 0.5), 0.0)",
            "uniform vec3 tint = vec3(1.0, 0.5, 0.0);",
            "uniform float r /* = 1 */, g /* = 5e-1 */, b;\n#define tint vec3(r, g, b)",
            "uniform bool on; // = true\nuniform ivec2 n; // = ivec2(2)\n"
                + "#define tint vec3(on, 1.0 / float(n.y), 0)",
            "uniform float r; uniform float g; // = 0.5\n#define tint vec3(1.0 - r, g, 0)",
            "// uniform vec3 tint; // = vec3(0)\nuniform vec3 tint; // = vec3(1.0, 0.5, 0.0)",
            "uniform float g; // = 0.5\nfloat r = 2.0 * g;\n#define tint vec3(r, g, 0)",
            "\uFEFF// Zoë\r\nuniform vec3 tint; // = vec3(1.0, 0.5, 0.0)\r\n",
            new String("const vec3 tint = vec3(1.0, 0.5, 0.0);".getBytes(UTF_16), UTF_8),
            "#version 100\nprecision mediump float;\nuniform float progress;\n"
                + "#define tint vec3(1.0, progress, 0.0)",
            "float round(float x) { return 0.5; }\n#define tint vec3(1.0, round(9.0), 0.0)");

    for (String declaration : declarations) {
      Screenshot picture =
          blend(declaration + "\nvec4 transition(vec2 uv) { return vec4(tint, 1.0); }");

      assertThat(log.messages).isEmpty();
      picture.assertPixel(0, 0, 0xFF8000);
    }
  }

  @Test
  void aRejectedShaderIsReportedOnceWithItsLineAndAnEffectStillPlays() {
    String source =
        """
        uniform float size; // = 1.0
        vec4 transition(vec2 uv) {
          return getToColour(uv);
        }
        """;

    blend(source);

    assertThat(Quarters.read(blend(source))).isEqualTo("AAbb AAbb CCdd CCdd");
    assertThat(log.messages).hasSize(1);
    assertThat(log.messages.get(0)).startsWith("OpenGL rejected the shader mine.glsl");
    assertThat(log.messages.get(0)).containsMatch("0:3\\D.*getToColour");
  }

  @Test
  void aFileWithNoTransitionIsReported() {
    blend("");

    assertThat(log.messages).hasSize(1);
    assertThat(log.messages.get(0)).contains("transition");
  }

  private Screenshot blend(String source) {
    draw(Quarters::drawOld);
    surface().takeSnapshot();
    draw(Quarters::drawNew);
    Blend.Shader shader = new Blend.Shader("mine.glsl", source);
    surface().blend(new Shaded(Effect.WIPE, Optional.of(shader), false), 0.5f);
    return picture();
  }

  private record Shaded(Effect effect, Optional<Shader> shader, boolean reversed)
      implements Blend {}
}
