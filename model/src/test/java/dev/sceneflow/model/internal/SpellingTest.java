package dev.sceneflow.model.internal;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SpellingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "oldTown | OLD_TOWN",
        "Old town | old-town",
        "king's road | KING_S_ROAD",
        "level-1 | Level1",
        "level - 1 | level_1",
        "1-11 | _1_11",
        "Straße | STRASSE",
        "ΟΔΟΣ Α | οδοσα",
        "cafe\u0301 | CAFÉ",
        "cell -1 2 | cell_-1_2"
      })
  void twoSpellingsAreOneName(String first, String second) {
    assertThat(Spelling.same(first, List.of(second))).hasValue(second);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cell_1_11 | cell_11_1",
        "cell_1_11 | cell111",
        "bonus+1 | bonus-1",
        "cell_-1_2 | cell_1_2",
        "cell_1_-2 | cell_1_2",
        "-1 | 1",
        "zoom1.5 | zoom1_5",
        "hp+ | hp-",
        "a<b | a>b",
        "c# | c",
        "key🔑 | key🚪",
        "? | !"
      })
  void differentNamesNeverMerge(String first, String second) {
    assertThat(Spelling.same(first, List.of(second))).isEmpty();
    assertThat(Spelling.match(first.toUpperCase(Locale.ROOT), List.of(first, second)))
        .hasValue(first);
  }

  @ParameterizedTest
  @CsvSource({
    "SALT_SAND, salt & sand",
    "schema, $schema",
    "room1, room #1",
    "LEVEL_1_5, level1.5",
    "BONUS_1, bonus+1",
    "CELL_1_0, cell_-1_0",
    "@type, type"
  })
  void aReferenceMayLeaveOutWhatAConstantCannotHold(String typed, String name) {
    assertThat(Spelling.match(typed, List.of(name, "other"))).hasValue(name);
  }

  @ParameterizedTest
  @CsvSource({"1-11, 11-1", "111, 1-11", "bonus+1, bonus-1", "room_-1, room_1"})
  void aReferenceNeverFindsAnotherNumber(String typed, String name) {
    assertThat(Spelling.match(typed, List.of(name))).isEmpty();
  }
}
