package dev.sceneflow.processor.support;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each of a subclass's {@code mistakes()} is one error, with its code and its fix, on the line
 * marked {@code //!}.
 */
public abstract class MistakesFixture {
  @TempDir protected Path folder;

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("mistakes")
  final void isOneLocatedError(String code, String text, String source) {
    long line = source.substring(0, source.indexOf("//!") + 1).lines().count();
    Project project = project(source);

    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("error Case.java:" + line + " " + code);
    assertThat(compiled.messages().get(0)).contains(text);
    assertThat(compiled.succeeded()).isFalse();
    assertThat(project.report("flow.json")).contains("\"" + code + "\"");
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("mistakes")
  final void isFoundByEcjToo(String code, String text, String source) {
    String output = project(source).compileWithEcj();

    assertThat(output).contains("[sceneflow:" + code + "]");
    assertThat(output).contains(text);
    assertThat(output).doesNotContain("generated" + File.separator);
  }

  /** A game that starts at {@code Start}, with this source as {@code Case.java}. */
  protected final Project project(String source) {
    return new Project(folder)
        .lenient()
        .options("-Asceneflow.check.unreachable=off")
        .resource("swirl.glsl", "")
        .resource("world/town.json", "{}")
        .source(
            "game.Start",
            "@Scene(initial = true) class Start { Start(StartNavigator n) {} SceneRegistry registry; }")
        .source("game.Case", source);
  }
}
