package dev.sceneflow.runtime.internal.canvas;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TextLayoutTest {
  private long measured;

  /** Each character is one unit wide. */
  private final TextLayout layout =
      new TextLayout(
          (text, start, end) -> {
            measured += end - start;
            return text.codePointCount(start, end);
          });

  @Test
  void breaksBetweenWordsAndDropsTheSpacesThere() {
    assertThat(lines("one two three", 7)).containsExactly("one two", "three").inOrder();
    assertThat(lines("one   two   ", 4)).containsExactly("one", "two").inOrder();
    assertThat(lines("  indented text", 11)).containsExactly("  indented", "text").inOrder();
  }

  @Test
  void keepsLineFeedsAndEmptyLines() {
    assertThat(lines("a b\r\n\nc\n", 2)).containsExactly("a", "b", "", "c").inOrder();
    assertThat(lines("", 2)).isEmpty();
  }

  @Test
  void breaksAfterAHyphenButNotASignOrANoBreakSpace() {
    assertThat(lines("a half-elf", 8)).containsExactly("a half-", "elf").inOrder();
    assertThat(lines("luck -10", 7)).containsExactly("luck", "-10").inOrder();
    assertThat(lines("is 10\u00A0kg", 7)).containsExactly("is", "10\u00A0kg").inOrder();
  }

  @Test
  void breaksJapaneseAnywhereButBeforeAFullStop() {
    assertThat(lines("勇者が来た。はい", 5)).containsExactly("勇者が来", "た。はい").inOrder();
  }

  @Test
  void cutsALongWordButNoCharacter() {
    assertThat(lines("a abcdefg", 3)).containsExactly("a", "abc", "def", "g").inOrder();
    assertThat(lines("🎮🎮e\u0301", 0)).containsExactly("🎮", "🎮", "e\u0301").inOrder();
  }

  @Test
  void everyLineFitsAndNoLetterIsLost() {
    String[] parts = {"a", "bcd", " ", "  ", "-", "\n", "🎮", "日", "。"};
    Random random = new Random(4);
    for (int i = 0; i < 2000; i++) {
      String text =
          random
              .ints(random.nextInt(60), 0, parts.length)
              .mapToObj(part -> parts[part])
              .collect(joining());
      int width = 1 + random.nextInt(50);

      String shown = String.join("", lines(text, width));

      assertWithMessage(text).that(layout.width()).isAtMost(width);
      assertThat(shown.replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
    }
  }

  @Test
  void measuresInProportionToTheText() {
    assertThat(lines("x".repeat(100_000), 50)).hasSize(2000);
    assertThat(measured).isLessThan(20 * 100_000);
  }

  @Test
  void refusesAWidthThatIsNoNumber() {
    assertThrows(IllegalArgumentException.class, () -> layout.set("text", Float.NaN));
  }

  private List<String> lines(String text, float width) {
    layout.set(text, width);
    return IntStream.range(0, layout.lines())
        .mapToObj(line -> text.substring(layout.start(line), layout.end(line)))
        .toList();
  }
}
