package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.model.definition.Definitions.TOWN;
import static dev.sceneflow.model.definition.Definitions.meaning;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DefinitionReaderTest {
  @Test
  void readsEveryPart() {
    DefinitionFile town = DefinitionReader.read(TOWN.getBytes(UTF_8), new Faults());

    assertThat(town.name()).isEqualTo("Café 東京 🙂");
    assertThat(town.objects().get(0).labels().id()).isEqualTo("old well");
    assertThat(town.objects().get(0).position()).isEqualTo(new Vector(4, 2.5f, 0, 2));
    assertThat(town.staticGeometry().stream().map(BoxEntry::rotation).toList())
        .containsExactly(new Vector(0, 0, 30, 3), new Vector(0, 90, 0, 3))
        .inOrder();
    assertThat(town.staticGeometry().get(1).size()).isEqualTo(new Vector(1, 2, 3, 3));
    assertThat(town.walkableSurfaces().get(0).points()).hasSize(3);
    assertThat(town.triggers().get(0).transition().text()).isEqualTo("toLocation");
    assertThat(town.triggers().get(0).arguments().members().get(0).position())
        .isEqualTo(new Position(17, 43));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsAnyUnicodeEncodingWithOrWithoutItsMark(String encoding) {
    Charset charset = Charset.forName(encoding);

    assertThat(meaning(TOWN.getBytes(charset))).isEqualTo(meaning(TOWN));
    assertThat(meaning(("\uFEFF" + TOWN).getBytes(charset))).isEqualTo(meaning(TOWN));
  }

  static Stream<Arguments> typedByHand() {
    return Stream.of(
        argumentSet("CRLF", TOWN.replace("\n", "\r\n")),
        argumentSet("CR", TOWN.replace("\n", "\r")),
        argumentSet(
            "comments", "// Town\n" + TOWN.replace("[\n", "[ /* all */ # of them\n") + "// end"),
        argumentSet("trailing commas", TOWN.replace("}\n  ]", "},\n  ]").replace("]\n}", "],\n}")),
        argumentSet("unquoted keys", TOWN.replaceAll("\"([$\\w]+)\":", "$1:")),
        argumentSet("single quotes", TOWN.replace('"', '\'')),
        argumentSet("snake case", TOWN.replace("staticGeometry", "static_geometry")),
        argumentSet("other case", TOWN.replace("triggers", "TRIGGERS").replace("\"id\"", "\"ID\"")),
        argumentSet("padded names", TOWN.replace("\"prop\"", "\" prop \"")),
        argumentSet("full-width keys", TOWN.replace("\"id\"", "\"ｉｄ\"")),
        argumentSet("spaced keys", TOWN.replace("walkableSurfaces", "Walkable surfaces")),
        argumentSet(
            "numbers", TOWN.replace("[4, 2.5]", "[+4., .25e1]").replace("[0, 5]", "[0.0, 05]")));
  }

  @ParameterizedTest
  @MethodSource("typedByHand")
  void readsAFileAsPeopleTypeIt(String variant) {
    assertThat(variant).isNotEqualTo(TOWN);
    assertThat(meaning(variant)).isEqualTo(meaning(TOWN));
  }

  @Test
  void anOptionalKeyMayBeMissingOrNull() {
    assertThat(meaning("{}")).isEqualTo(meaning("{objects: [], triggers: null, name: null}"));
  }

  @Test
  void namesAreAlikeWhateverTheirCaseSeparatorsAndUnicodeForm() {
    List<String> valid = List.of("Caf\u00e9 Stra\u00dfe", "INN", "inn");

    assertThat(Spelling.match("CAFE\u0301_STRASSE", valid)).hasValue(valid.get(0));
    assertThat(Spelling.match("inn", valid)).hasValue("inn");
    assertThat(Spelling.match("Inn", valid)).isEmpty();
  }
}
