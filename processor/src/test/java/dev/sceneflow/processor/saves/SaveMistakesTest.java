package dev.sceneflow.processor.saves;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sceneflow.processor.support.MistakesFixture;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** What a save would lose is one error, with its fix, on the line marked {@code //!}. */
final class SaveMistakesTest extends MistakesFixture {
  private static final String SAVED = "@Saved @Scene class A {\n";
  private static final String ASK = "\n@Saved @Scene @Back(result = String.class) class Ask {}";

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments(
            "unsavable-type", "A.r holds a java.util.Random", SAVED + "@Saved Random r; } //!"),
        arguments("unsavable-type", "Saved.Codec", SAVED + "A(@Arg Runnable then) {} } //!"),
        arguments(
            "unsavable-type",
            "A.all, through Item.icon, holds",
            "record Item(Object icon) {}\n" + SAVED + "@Saved Map<String, Item[]> all; } //!"),
        arguments("unsavable-type", "holds a ?", SAVED + "@Saved List<?> all; } //!"),
        arguments(
            "unsavable-type",
            "holds a java.util.TreeSet",
            SAVED + "@Saved TreeSet<String> all; } //!"),
        arguments(
            "unsavable-type",
            "holds a game.Open",
            "sealed interface S {} non-sealed class Open implements S {}\n"
                + SAVED
                + "@Saved S s; } //!"),
        arguments(
            "unsavable-type",
            "holds a game.Nest",
            "record Nest<T>(Nest<List<T>> next) {}\n" + SAVED + "@Saved Nest<String> n; } //!"),
        arguments(
            "hidden-type", "private type", SAVED + "private record R() {}\n@Saved R r; } //!"),
        arguments(
            "bad-codec",
            "cannot make C",
            "abstract class C implements Saved.Codec<Random, Long> {}\n"
                + SAVED
                + "@Saved(codec = C.class) Random r; } //!"),
        arguments(
            "bad-saved-field", "Make it package-private", SAVED + "@Saved private int n; } //!"),
        arguments("bad-saved-field", "Remove final", SAVED + "@Saved final int n = 1; } //!"),
        arguments("bad-saved-field", "Remove static", SAVED + "@Saved static int n; } //!"),
        arguments(
            "bad-saved-field", "Put @Saved on A too", "@Scene class A {\n@Saved int n; } //!"),
        arguments(
            "bad-saved-field",
            "any field that hides it",
            "abstract class B { @Saved int n; } //!\n@Saved @Scene class A extends B { int n; }"),
        arguments(
            "saved-id-clash",
            "both game.A and game.B",
            SAVED + "}\n@Saved(id = \"A\") @SceneLayer class B {} //!"),
        arguments(
            "saved-id-clash",
            "the field A.a and the field A.b",
            SAVED + "@Saved int a;\n@Saved(was = \"a\") int b; } //!"),
        arguments(
            "saved-id-clash",
            "a dropped constant",
            "@Saved(dropped = \"X\") enum E {\nX } //!\n" + SAVED + "@Saved E e; }"),
        arguments(
            "unsaved-beneath",
            "its group G is not",
            "@SceneGroup class G {}\n@Saved @Scene(group = G.class) class A {} //!"),
        arguments(
            "unsaved-beneath",
            "above Low, which is not",
            "@Scene\n@Transition(to = A.class, kind = TransitionKind.PUSH) //!\nclass Low {}\n@Back "
                + SAVED
                + "}"),
        arguments(
            "unsaved-beneath",
            "A is @Saved",
            "@Scene\n@Transition(to = Mid.class, kind = TransitionKind.PUSH) //!\nclass Low {}\n@Scene @Transition(to = A.class) class Mid {}\n@Back "
                + SAVED
                + "}"),
        arguments(
            "unsaved-beneath",
            "above Start",
            "@Saved @Scene @Back\n@FromAnywhere(kind = TransitionKind.PUSH) class A {} //!"),
        arguments(
            "result-method",
            "onResult = \"answered\"",
            "@Transition(to = Ask.class, kind = TransitionKind.PUSH) //!\n" + SAVED + "}" + ASK),
        arguments(
            "result-method",
            "void got(Optional<java.lang.String> result)",
            "@Transition(to = Ask.class, kind = TransitionKind.PUSH, onResult = \"got\") //!\n"
                + SAVED
                + "void got(String s) {} }"
                + ASK),
        arguments(
            "result-method",
            "gets no result",
            "@Transition(to = Start.class, onResult = \"got\") //!\n" + SAVED + "}"),
        arguments(
            "bad-migration",
            "must be static",
            SAVED + "@Saved int n;\n@Saved.Migration(to = \"n\") int n() { return 1; } } //!"),
        arguments(
            "bad-migration",
            "Did you mean \"lives\"",
            SAVED
                + "@Saved int lives;\n@Saved.Migration(to = \"lifes\") static int n() { return 1; } } //!"),
        arguments(
            "bad-migration",
            "has 1 parameters, and names 0",
            SAVED
                + "@Saved int n;\n@Saved.Migration(to = \"n\") static int n(int old) { return 1; } } //!"),
        arguments(
            "bad-migration",
            "Make it return long",
            SAVED
                + "@Saved long n;\n@Saved.Migration(to = \"n\") static int n() { return 1; } } //!"),
        arguments(
            "bad-saved-place",
            "that has the definitions",
            "@Saved.Place(was = \"a\", now = \"b\") //!\n" + SAVED + "}"),
        arguments(
            "bad-via",
            "which is @Saved",
            "@Transition(to = Start.class, via = A.class) //!\n@Scene class B {}\n" + SAVED + "}"),
        arguments("layer-transition", "Restore", "@SceneLayer\n@Restore class L {} //!"));
  }
}
