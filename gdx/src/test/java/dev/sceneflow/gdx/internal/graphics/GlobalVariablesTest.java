package dev.sceneflow.gdx.internal.graphics;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GlobalVariablesTest {
  @Test
  void initialisersMoveIntoFunctionsOnTheirOwnLines() {
    GlobalVariables hoisted =
        GlobalVariables.hoist("vec2 a = vec2(1, 2), b;\nhighp float c = a.x;");

    assertThat(hoisted.source())
        .isEqualTo(
            """
            vec2 a,b; void sceneflow_init0() { a = vec2(1, 2), b; }
            highp float c; void sceneflow_init24() { c = a.x; }\
            """);
    assertThat(hoisted.calls()).isEqualTo("sceneflow_init0();sceneflow_init24();");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const float a = 1.0;",
        "float a, b;",
        "void f() { float a = 1.0; float b = a; }",
        "#ifdef X\nfloat a = 1.0;\n#endif",
        "#define A float a = 1.0;"
      })
  void allElseStays(String shader) {
    assertThat(GlobalVariables.hoist(shader)).isEqualTo(new GlobalVariables(shader, ""));
  }

  @Test
  void aCommentDeclaresNothing() {
    assertThat(GlobalVariables.hoist("/* {\n*/ // float a = 1.0;").calls()).isEmpty();
  }
}
