package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles the Java blocks of each page together, with the processor. The files that they name come
 * from {@code src/main/resources}.
 */
final class DocExamplesTest {
  /** These need a project around them: see ArchetypeIT and ModulesIT. */
  private static final Set<String> BUILT_BY_MAVEN = Set.of("docs/tutorial.md", "docs/builds.md");

  @TempDir Path output;

  static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Checkout.ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of("README.md"), docs.map(file -> "docs/" + file.getFileName()))
          .filter(page -> page.endsWith(".md") && !BUILT_BY_MAVEN.contains(page))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesCompile(String page) throws IOException {
    assertThat(errorsIn(new Page(page).examples())).isEmpty();
  }

  @Test
  void aBrokenExampleIsReportedAtItsLineOfThePage() throws IOException {
    String markdown =
        """
        ```java fragment
        not Java
        ```

        ```java
        @Scene
        @Transition(to = String.class)
        final class Title {}
        ```
        """;

    List<String> errors = errorsIn(new Page("broken.md", markdown).examples());

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0)).startsWith("broken.md:7: [sceneflow:");
  }

  private List<String> errorsIn(List<Example> examples) throws IOException {
    if (examples.isEmpty()) {
      return List.of();
    }
    boolean hasStart = examples.stream().anyMatch(each -> each.text().contains("initial = true"));
    List<String> options =
        List.of(
            "-processor",
            "dev.sceneflow.processor.SceneFlowProcessor",
            "-d",
            output.toString(),
            "-Asceneflow.library=" + !hasStart,
            "-Asceneflow.diagrams=none",
            "-Asceneflow.resources=src/main/resources",
            // A page shows some of a game's scenes, and seldom all the ways between them.
            "-Asceneflow.check.unreachable=off");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      List<Source> sources = examples.stream().map(Source::new).toList();
      javac.getTask(null, files, diagnostics, options, null, sources).call();
    }
    String page = examples.get(0).page();
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> page + ":" + each.getLineNumber() + ": " + each.getMessage(Locale.ROOT))
        .toList();
  }

  private static final class Source extends SimpleJavaFileObject {
    private final Example example;

    Source(Example example) {
      super(URI.create("docs:/" + example.file()), Kind.SOURCE);
      this.example = example;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
      return example.source();
    }

    /** A block may hold several public types. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }
}
