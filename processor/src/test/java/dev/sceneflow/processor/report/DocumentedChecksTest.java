package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.processor.SceneFlowProcessor;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiles each example of docs/checks.md, and expects the message that the page shows. */
class DocumentedChecksTest {
  @TempDir Path root;

  @ParameterizedTest
  @EnumSource(Check.class)
  void exampleGivesItsMessageToTheUserAndToTheReports(Check check) throws Exception {
    String page = Files.readString(Path.of("../docs/checks.md"));
    String section = page.substring(page.indexOf("### " + check.code() + "\n"));
    String shown = block(section, "text");

    List<String> printed = compile(block(section, "java fragment"));

    List<?> findings = (List<?>) Tools.json(root.resolve("sceneflow/flow.json")).get("findings");
    assertThat(findings.stream().map(finding -> ((Map<?, ?>) finding).get("message")).toList())
        .contains(shown);
    assertThat(printed.stream().map(this::unindented).toList()).contains(unindented(shown));
  }

  private List<String> compile(String example) throws Exception {
    Path source = root.resolve("Game.java");
    Files.writeString(source, "package game; import dev.sceneflow.annotations.*;\n" + example);
    Path world = Files.createDirectory(root.resolve("world"));
    for (String place : List.of("town", "cave")) {
      Files.writeString(world.resolve(place + ".json"), "{\"name\": \"" + place + "\"}");
    }
    List<String> options =
        List.of(
            "-d",
            root.toString(),
            "-s",
            root.toString(),
            "-Asceneflow.resources=" + root,
            "-Asceneflow.diagrams=none");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(null, files, diagnostics, options, null, files.getJavaFileObjects(source));
      task.setProcessors(List.of(new SceneFlowProcessor()));
      task.call();
    }
    return diagnostics.getDiagnostics().stream().map(d -> d.getMessage(Locale.ROOT)).toList();
  }

  private static String block(String section, String language) {
    String opening = "```" + language + "\n";
    int start = section.indexOf(opening) + opening.length();
    return section.substring(start, section.indexOf("\n```", start));
  }

  /** The compiler indents a message's later lines in its own way, and is given whole paths. */
  private String unindented(String message) {
    return message.replaceAll("\n +", "\n").replace(root + File.separator, "");
  }
}
