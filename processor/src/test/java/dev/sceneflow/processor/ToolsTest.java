package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Supplier;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The processor among other tools, on other machines, and at scale. */
final class ToolsTest {
  @TempDir Path folder;

  private static Project small(Path root) {
    return new Project(root)
        .lenient()
        .source(
            "game.Title",
            "@Scene(initial = true, allow = {Check.TRAP, Check.CYCLE, Check.PUSH_CYCLE})\n@Transition(to = Info.class, kind = TransitionKind.PUSH)\n@Transition(to = Title.class, effect = Effect.IRIS)\nclass Title { Title(TitleNavigator n, Iterable<String> items, Random dice) {} }")
        .source(
            "game.Info",
            "@Scene @Back(result = Integer.class) @FromAnywhere(kind = TransitionKind.PUSH) class Info { Info(@Arg int page, GlobalNavigator g) {} @OnInput void hear(InputEvent.Typed typed) {} }");
  }

  @Test
  void ecjGeneratesTheSameCode() {
    Project javac = small(folder.resolve("javac"));
    Project ecj = small(folder.resolve("ecj"));
    javac.compile().assertSilent();

    assertThat(ecj.compileWithEcj()).isEmpty();

    assertThat(Project.contents(ecj.generated().resolve("game")))
        .isEqualTo(Project.contents(javac.generated().resolve("game")));
    assertThat(ecj.report("flow.json")).contains("game.Info");
  }

  @Test
  void outputIgnoresFileOrderLocaleAndTimeZone() {
    Project first = small(folder);
    first.recompile("game.Title", "game.Info").assertSilent();
    Map<String, String> expected = Project.contents(first.generated());
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
      first.recompile("game.Info", "game.Title").assertSilent();
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }

    assertThat(Project.contents(first.generated())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"true, 3", "false, 4"})
  void wrappedEnvironmentLosesAtMostTheExactLine(boolean unwrappable, int line) {
    Project project =
        small(folder)
            .source(
                "game.Info",
                "@Scene\n@Transition(to = Title.class)\n@Transition(to = String.class)\nclass Info {}")
            .processors(() -> List.of(wrapped(unwrappable)));

    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("error Info.java:" + line + " not-a-scene");
    assertThat(compiled.messages().get(0)).contains("from Info leads to java.lang.String");
  }

  private static Processor wrapped(boolean unwrappable) {
    Processor real = new SceneFlowProcessor();
    return proxy(
        Processor.class,
        (self, method, arguments) -> {
          if (method.getName().equals("init")) {
            Object environment = arguments[0];
            Supplier<Object> hidden = () -> environment;
            arguments[0] =
                unwrappable
                    ? proxy(
                        ProcessingEnvironment.class,
                        (outer, call, values) -> call.invoke(environment, values))
                    : proxy(
                        ProcessingEnvironment.class,
                        (outer, call, values) -> call.invoke(hidden.get(), values));
          }
          return method.invoke(real, arguments);
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(ToolsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @Test
  void scenesAndServicesMayComeFromOtherProcessors() {
    Project project =
        new Project(folder)
            .lenient()
            .pedantic()
            .source(
                "game.Title",
                "@Scene(initial = true) @Transition(to = Title.class) @Transition(to = Later.class) final class Title { Title(TitleNavigator n, Factory f) { n.toLater(1); } }")
            .source(
                "game.Main",
                "import game.SceneRegistry.Services; final class Main { Services services; }")
            .processors(
                () ->
                    List.of(
                        new Generator(
                            List.of(
                                Map.of("Factory", "public interface Factory {}"),
                                Map.of(
                                    "Later", "@Scene final class Later { Later(@Arg int n) {} }"),
                                Map.of("Bonus", "@Scene(entry = true) final class Bonus {}"))),
                        new SceneFlowProcessor()));

    project.compile().assertSilent();

    assertThat(project.generated("game.SceneRegistry")).contains("new Bonus_Binding()");
  }

  @Test
  void sceneThatComesAfterTheRegistryIsAnError() {
    Project project =
        small(folder)
            .processors(
                () ->
                    List.of(
                        new Generator(
                            List.of(
                                Map.of(), Map.of("Tardy", "@Scene(entry = true) class Tardy {}"))),
                        new SceneFlowProcessor()));

    assertThat(project.compile().headlines()).containsExactly("error Tardy.java:1 late-scene");
  }

  @Test
  void twoThousandScenesCompileAndLoad() throws Exception {
    StringBuilder scenes = new StringBuilder("final class Chain {\n");
    for (int i = 0; i < 2000; i++) {
      scenes.append(i == 0 ? "@Scene(initial = true)" : "@Scene");
      for (int j = 0; j < 5; j++) {
        scenes.append(
            " @Transition(to = S%d.class, name = \"go%d\")".formatted(Math.min(i + 1, 1999), j));
      }
      scenes.append(" static class S%1$d { S%1$d(Random dice) {} }\n".formatted(i));
    }
    Project project =
        new Project(folder)
            .lenient()
            .source("game.Chain", scenes + "}")
            .source(
                "game.Main",
                "public class Main { public static Object run() { return SceneRegistry.create(Random::new).transitions().transitions().size(); } }");

    project.compile().assertSilent();

    assertThat(project.run("game.Main")).isEqualTo("10000");
  }

  /** Writes some classes in each round. */
  private static final class Generator extends AbstractProcessor {
    private final Iterator<Map<String, String>> rounds;

    Generator(List<Map<String, String>> rounds) {
      this.rounds = rounds.iterator();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (rounds.hasNext()) {
        rounds
            .next()
            .forEach(
                (name, body) -> {
                  try (Writer writer =
                      processingEnv.getFiler().createSourceFile("game." + name).openWriter()) {
                    writer.write("package game; import dev.sceneflow.annotations.*; " + body);
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                });
      }
      return false;
    }
  }

  /** One processor that Gradle does not know makes every compile a full one. */
  @Test
  void everyProcessorIsRegisteredWithGradle() throws IOException {
    Path declared = Path.of("target/classes/META-INF");
    List<String> incremental =
        Files.readAllLines(declared.resolve("gradle/incremental.annotation.processors"));
    assertThat(incremental).contains(SceneFlowProcessor.class.getName() + ",aggregating");
    assertThat(incremental.stream().map(line -> line.substring(0, line.indexOf(','))).toList())
        .containsExactlyElementsIn(
            Files.readAllLines(declared.resolve("services/" + Processor.class.getName())));
  }
}
