package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class DefinitionReaderPropertyTest {
  private static final List<String> TOKENS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ",",
          ":",
          "\"",
          "'",
          "\\",
          "\\u",
          "/*",
          "//",
          "#",
          "\n",
          "\r",
          "\0",
          "-",
          "+",
          ".",
          "e",
          "0",
          "1e999",
          "1e99999999999",
          "-0",
          "+.5",
          "null",
          "true",
          "NaN",
          "-Infinity",
          "[]",
          "{}",
          "\"size\"",
          "\"points\"",
          "🙂",
          "\uFEFF",
          "");

  @Property(seed = "5", tries = 1000)
  void anyBytesGiveADefinitionOrALocatedError(@ForAll byte[] bytes) {
    assertLocated(bytes);
  }

  @Property(seed = "5", tries = 2000)
  void soDoesADamagedDefinition(@ForAll("damaged") byte[] bytes) {
    assertLocated(bytes);
  }

  @Provide
  Arbitrary<byte[]> damaged() {
    Arbitrary<Edit> edits =
        Combinators.combine(
                Arbitraries.longs(), Arbitraries.integers().between(0, 6), Arbitraries.of(TOKENS))
            .as(Edit::new);
    return Combinators.combine(
            edits.list().ofMinSize(1).ofMaxSize(3), Arbitraries.of(UTF_8, UTF_16LE))
        .as(
            (chosen, charset) -> {
              StringBuilder text = new StringBuilder(Definitions.TOWN);
              for (Edit edit : chosen) {
                int at = new Random(edit.seed()).nextInt(text.length());
                text.replace(at, at + edit.length(), edit.token());
              }
              return text.toString().getBytes(charset);
            });
  }

  private static void assertLocated(byte[] bytes) {
    Faults faults = new Faults();
    DefinitionFile file = DefinitionReader.read(bytes, faults);

    int lines = 1;
    for (byte b : bytes) {
      lines += b == '\n' || b == '\r' ? 1 : 0;
    }
    for (Fault fault : faults.list()) {
      assertThat(fault.position().line()).isAtLeast(1);
      assertThat(fault.position().line()).isAtMost(lines);
      assertThat(fault.position().column()).isAtLeast(1);
      assertThat(fault.position().column()).isAtMost(bytes.length + 1);
      assertThat(fault.message()).doesNotContainMatch("[\\n\\r]|Feature|Source:");
    }
    if (faults.list().isEmpty()) {
      file.staticGeometry().forEach(box -> assertThat(box.size().x()).isGreaterThan(0f));
      file.walkableSurfaces().forEach(surface -> assertThat(surface.facing()).isAtLeast(0));
    }
  }

  record Edit(long seed, int length, String token) {}
}
