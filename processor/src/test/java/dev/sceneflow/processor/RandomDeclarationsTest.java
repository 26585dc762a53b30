package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However the annotations are combined, the result is a game or located errors of our own. */
final class RandomDeclarationsTest {
  private static final List<String> CLASSES = List.of("a.A", "a.B", "b.C", "b.A", "a.G");

  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("sceneflow.seeds", 24));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noCrashAndNoErrorInGeneratedCode(long seed) throws Exception {
    Project project =
        new Project(folder)
            .lenient()
            .options(
                "-Xlint:all",
                "-Asceneflow.check.unreachable=note",
                "-Asceneflow.check.back_underflow=note")
            .source(
                "a.Main",
                "public final class Main { private Main() {} public static Object run() { return SceneRegistry.create(new SceneRegistry.FakeServices()).transitions().check().stream().filter(f -> f.check() == Check.UNREACHABLE).count(); } }")
            .source(
                "a.Start",
                "@Scene(initial = true) @Transition(to = Start.class) final class Start { Start(Random dice) {} }");
    Dice dice = new Dice(new Random(seed), seed % 4 * 0.05);
    CLASSES.forEach(name -> project.source(name, dice.declare(name)));

    Compiled compiled = project.compile();

    for (String message : compiled.messages()) {
      assertThat(message).containsMatch("^\\w+ ([ABCG]|Start)\\.java:\\d+ \\[sceneflow:");
    }
    if (compiled.succeeded()) {
      assertThat(project.run("a.Main"))
          .isEqualTo(
              String.valueOf(
                  compiled.headlines().stream()
                      .filter(line -> line.endsWith(" unreachable"))
                      .count()));
    }
  }

  /** Writes legal Java. Careless dice also make each kind of mistake that the annotations allow. */
  private record Dice(Random random, double carelessness) {
    String declare(String name) {
      String simple = name.substring(2);
      boolean group = simple.equals("G") != (random.nextDouble() < carelessness / 2);
      String role =
          group
              ? "@SceneGroup"
                  + any("", "!(parent = a.G.class)", "!(parent = a.B.class)", "! @Scene")
              : "@Scene("
                  + any(
                      "",
                      "entry = true",
                      "group = a.G.class",
                      "retain = true",
                      "!failure = true",
                      "!initial = true",
                      "!group = b.C.class",
                      "!definitions = \"none\"")
                  + ")";
      String parameters =
          group
              ? any("", "SceneScope s", "!@Arg int n")
              : any(
                  "",
                  simple + "Navigator n",
                  "@Arg int n, " + simple + "Navigator m",
                  "@Arg String... s",
                  "List<String> s",
                  "!a.G g",
                  "!@Arg Secret s",
                  "!a.GlobalNavigator g",
                  "!long n",
                  "!@Arg a.StartNavigator b");
      return String.join(
          "\n",
          role,
          any(
              "",
              "",
              "@Exit",
              "@Back",
              "!@Back(result = " + simple + ".Secret.class)",
              "@Back(result = String.class)"),
          group ? "" : any("", "", "@FromAnywhere", "@FromAnywhere(kind = TransitionKind.PUSH)"),
          transition(simple + 1),
          transition(simple + 2),
          "public " + any("", "", "", "!abstract ") + "class " + simple + " {",
          "static class Secret {}",
          any("protected ", "public ", "!private ") + simple + "(" + parameters + ") {}",
          any("", "@OnLoad", "@OnUnload", "!@OnUpdate", "!@Exit")
              + any(" ", " protected ", "! static ")
              + "void hook"
              + simple
              + "() {}",
          any("", "@Exit", "@Back", "!" + transition("polled"))
              + " boolean ready"
              + simple
              + "() { return false; } }");
    }

    private String transition(String name) {
      return any(
          "",
          "@Transition(to = "
              + any("a.A", "a.B", "b.C", "b.A", "!a.G", "!int[]")
              + ".class"
              + any(", name = \"go" + name + "\"", "!", "!, name = \"back\"", "!, name = \"a b\"")
              + any("", ", kind = TransitionKind.PUSH", ", kind = TransitionKind.RESET")
              + any(
                  "",
                  ", guard = \"ready" + name.charAt(0) + "\"",
                  ", preload = true",
                  "!, afterMillis = 0",
                  "!, shader = \"..\"",
                  "!, guard = \"*/\"")
              + ")");
    }

    /** One of the choices; those marked with {@code !} only in a careless moment. */
    private String any(String... choices) {
      boolean careless = random.nextDouble() < carelessness;
      List<String> allowed =
          Stream.of(choices).filter(choice -> careless || !choice.startsWith("!")).toList();
      return allowed.get(random.nextInt(allowed.size())).replaceFirst("^!", "");
    }
  }
}
