package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each declaration compiles without a warning under javac and ecj, and gives the navigator method
 * shown.
 */
final class OddJavaTest {
  @TempDir Path folder;

  static Stream<Arguments> targets() {
    return Stream.of(
        Arguments.of(
            "toA(int n, String... names)",
            "@Scene final class A { A(@Arg int n, @Arg String... names) {} }"),
        Arguments.of(
            "toA(String name)",
            "@Scene record A(@Arg String name, Random dice) { A(String name, Random dice) { this.name = name.strip(); this.dice = dice; } }"),
        Arguments.of(
            "toA()",
            "@Scene record A(Random random) implements SceneRegistry.Services, ANavigator {}"),
        Arguments.of("toA(int... n)", "@Scene record A(@Arg int... n) {}"),
        Arguments.of(
            "toA(List<String>[] lists)",
            "@Scene final class A { @SafeVarargs A(@Arg List<String>... lists) {} }"),
        Arguments.of("toA()", "@Scene final class A { A(Runnable... plugins) {} }"),
        Arguments.of(
            "toA(@Nullable String name)",
            "@Scene final class A { A(@Arg @org.jspecify.annotations.Nullable String name) {} }"),
        Arguments.of(
            "toA(List<@Nullable String> a, @Nullable String[] b, Map<String, ? extends @Nullable List<int @Nullable []>> c)",
            "import org.jspecify.annotations.Nullable; @Scene final class A { A(@Arg List<@Nullable String> a, @Arg @Nullable String[] b, @Arg Map<String, ? extends @Nullable List<int @Nullable []>> c) {} }"),
        Arguments.of(
            "toA(A.Outer<@Nullable String>.Inner<@Nullable Long> x)",
            "import org.jspecify.annotations.Nullable; @Scene final class A { A(@Arg Outer<@Nullable String>.Inner<@Nullable Long> x) {} static class Outer<T> { class Inner<U> {} } }"),
        Arguments.of(
            "toA(A.@Nullable B b, int @Nullable [] n)",
            "import org.jspecify.annotations.Nullable; @Scene final class A { enum B {} A(@Arg A.@Nullable B b, @Arg int @Nullable [] n) {} }"),
        Arguments.of(
            "toA(List<String> names)",
            "import java.lang.annotation.*; @Scene final class A { @Target(ElementType.TYPE_USE) private @interface T {} A(@Arg @T List<@T String> names, @T Random dice, @T ANavigator n) {} @OnUpdate void update(@T float seconds, final @T Input input) {} }"),
        Arguments.of(
            "toA(Map<? super Long, ? extends List<?>[]> map)",
            "@Scene final class A { A(@Arg Map<? super Long, ? extends List<?>[]> map, Comparator<? super String> order) {} }"),
        Arguments.of(
            "toA(A.Box<String>.Lid lid)",
            "@Scene final class A { static class Box<T> { class Lid {} } A(@Arg Box<String>.Lid lid, Box<Long>.Lid other) {} }"),
        Arguments.of(
            "toA(A.Pair<String> pair)",
            "@Scene final class A { record Pair<T>(T one, T two) {} A(@Arg Pair<String> pair) {} }"),
        Arguments.of(
            "toA(A.Spot spot)",
            "@Scene final class A { private record Secret() {} record Spot(Secret secret, byte... path) {} A(@Arg Spot spot) {} }"),
        Arguments.of(
            "toA(int n, char c)",
            "@Scene record A(@Arg int n, ANavigator navigator, @Arg char c) { A { Objects.checkIndex(n, 9); } private A() { this(0, null, 'c'); } }"),
        Arguments.of(
            "toA(StartNavigator opener, ANavigator other)",
            "@Scene final class A { A(@Arg StartNavigator opener, @Arg ANavigator other) {} }"),
        Arguments.of(
            "toA(A.Order order)",
            "@Scene final class A { record Order(StartNavigator opener) {} A(@Arg Order order, SceneRegistry registry) {} }"),
        Arguments.of(
            "toA(A.App app)",
            "@Scene final class A { abstract static class App implements SceneRegistry.Services {} A(@Arg App app, App same) {} }"),
        Arguments.of(
            "toA(Consumer<Optional<int[]>> onResult)",
            "@Scene @Back(result = int[].class) final class A { A(ANavigator n) {} }"),
        Arguments.of(
            "toA(String[] words, Consumer<Optional<Map<?, ?>>> onResult)",
            "@Scene @Back(result = Map.class) final class A { A(@Arg String... words) {} }"),
        Arguments.of(
            "toA(int yield, int record, int $, int \\u00e9t\\u00e9)",
            "@Scene final class A { A(@Arg int yield, @Arg int record, @Arg int $, @Arg int \\u00e9t\\u00e9) {} }"),
        Arguments.of(
            "toA()",
            "@Scene final class A { <T extends Exception> A() throws T {} @OnLoad <E extends Exception> void load() throws E {} @OnLoad @OnUnload @OnShow synchronized void all(A this) throws java.io.IOException {} }"),
        Arguments.of(
            "toA()",
            "@Scene sealed class A { static final class B extends A {} @OnInput void on(InputEvent any) {} @OnInput void on(InputEvent.Pressed one) {} @OnInput void on(Input input, InputEvent.Pressed two) {} @OnInput void on() {} }"),
        Arguments.of(
            "toA()",
            "@Scene final class A extends Thread implements Comparable<A> { public int compareTo(A o) { return 0; } @OnUpdate @Override public void run() {} }"),
        Arguments.of(
            "toA()",
            "@Scene final class A { interface Yield {} interface Missing {} interface WithYield {} interface Visit {} interface Optional {} A(Yield a, Missing b, WithYield c, Visit d, Optional e, Object f, int[] g, Class<?> h) {} }"),
        Arguments.of(
            "toA()",
            "@Scene @Transition(to = A.class, name = \"yield\", guard = \"yield\") @Transition(to = A.class, name = \"navigator\") @Transition(to = A.class, name = A.NAME) final class A { static final String NAME = \"$\" + \"L\"; A(ANavigator n) {} boolean yield() { return true; } }"));
  }

  private Project project(String name, String source) {
    return new Project(folder.resolve(name))
        .lenient()
        .source(
            "game.Start",
            "@Scene(initial = true) @Transition(to = A.class, kind = TransitionKind.PUSH) final class Start { Start(StartNavigator n) {} }")
        .source("game.A", source);
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("targets")
  void compiles(String method, String source) {
    Project javac = project("javac", source).options("-Xlint:all,-processing");
    javac.compile().assertSilent();
    assertThat(javac.generated("game.StartNavigator").replaceAll("\\s+", " ").replace(". @", ".@"))
        .contains(method);

    Project ecj = project("ecj", source);
    assertThat(ecj.compileWithEcj()).isEmpty();
    assertThat(Project.contents(ecj.generated().resolve("game")))
        .isEqualTo(Project.contents(javac.generated().resolve("game")));
  }
}
