package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.sceneflow.model.definition.Definitions.TOWN;
import static dev.sceneflow.model.definition.Definitions.describe;
import static dev.sceneflow.model.definition.Definitions.faults;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.ValueParser;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DefinitionFaultsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                   | 1:1 definition-syntax  | The file is empty
          {"name": "a" "objects": []}          | 1:14 definition-syntax | where a comma or the end of the object
          {"name" "a"}                         | 1:9 definition-syntax  | where a colon should follow
          {"name": town}                       | 1:10 definition-syntax | The word "town" is not a JSON value
          {"name": “town”}                     | 1:10 definition-syntax | a curly quote
          {"name":\u00a0"a"}                        | 1:9 definition-syntax  | invisible character U+00A0
          {"name": "C:\\maps"}                  | 1:14 definition-syntax | Write a backslash as
          {"objects": [}                       | 1:14 definition-syntax | the list that starts on line 1 is still open
          {"objects": [,]}                     | 1:14 definition-syntax | where a value should be
          {"objects": [{"position": [NaN, 1]}]} | 1:28 definition-syntax | The word "NaN"
          {"objects": [{"id": "a               | 1:23 definition-syntax | It is cut off
          {} {}                                | 1:4 definition-syntax  | one place to a file
          {}}                                  | 1:3 definition-syntax  | nothing is open
          {};                                  | 1:3 definition-syntax  | outside the definition's braces
          []                                   | 1:1 definition-value   | A definition must be an object
          {"trigers": []}                      | 1:2 definition-key     | Did you mean "triggers"?
          {name: "a", trigers: []}             | 1:13 definition-key    | Did you mean "triggers"?
          {"weather": "rain"}                  | 1:2 definition-key     | own data goes in "properties"
          {"name": "a", "name": "b"}           | 1:15 definition-key    | "name" repeats "name" of line 1
          {"name": "a", "Name": "b"}           | 1:15 definition-key    | "Name" repeats "name"
          {"properties": {"a": 1, "a": 2}}     | 1:25 definition-key    | "a" repeats "a"
          {"objects": [{}]}                    | 1:14 definition-key    | An object needs the key "position"
          {"objects": [{"postion": [0, 0]}]}   | 1:15 definition-key    | Did you mean "position"?
          {"name": 3}                          | 1:10 definition-value  | must be a text, in quotes, but is the number 3
          {"objects": {}}                      | 1:13 definition-value  | must be a list
          {"objects": [7]}                     | 1:14 definition-value  | An object must be an object
          {"objects": [{"position": [1]}]}     | 1:27 definition-value  | two or three numbers
          {"objects": [{"position": [1, "2"]}]} | 1:31 definition-value | must be a number, but is the text "2"
          {"objects": [{"position": [1, 1e99]}]} | 1:31 definition-value | between -1e9 and 1e9
          {objects: [{id: "a", position: [0,0]}, {id: "a", position: [0,0]}]} | 1:45 definition-value | The id "a" is taken
          {triggers: [{center: [0,0], size: [1,-1]}]} | 1:38 definition-value | more than 0
          {triggers: [{center: [0,0], size: [1,1], rotation: [1,2,3]}]} | 1:52 definition-value | if "size" has three
          {triggers: [{center: [0,0], size: [1,1], args: {a: 1}}]} | 1:13 definition-key | needs the key "transition"
          {walkableSurfaces: [{points: [[0,0], [1,1], [2,2]]}]} | 1:30 definition-value | enclose no area
          """)
  void aMistakeGetsOneLocatedError(String json, String where, String cause) {
    List<String> faults = describe(faults(json));

    assertThat(faults).hasSize(1);
    assertThat(faults.get(0)).startsWith(where);
    assertThat(faults.get(0)).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void allMistakesAreFoundOnTheirLines(String lineEnd) {
    String broken =
        TOWN.replace("[4, 2.5]", "4").replace("\"points\"", "\"point\"").replace("\n", lineEnd);

    assertThat(
            faults(("\uFEFF" + broken).getBytes(UTF_16LE)).stream().map(Fault::position).toList())
        .containsExactly(new Position(6, 52), new Position(13, 39))
        .inOrder();
  }

  @Test
  void aFileThatIsCutOffAnywhereSaysSo() {
    String town = TOWN.strip().replace("🙂", "").replace("\"calm\"", "true");
    for (int length = 1; length < town.length(); length++) {
      String start = town.substring(0, length);
      Fault fault = faults(start).get(0);

      assertWithMessage(start).that(fault.message()).contains("cut off");
      assertThat(fault.position()).isEqualTo(Position.in(start, length));
    }
  }

  @Test
  void aLegacyEncodingIsRefusedAtItsFirstAccent() {
    Fault fault = faults("{\n\"name\": \"Café\"}".getBytes(ISO_8859_1)).get(0);

    assertThat(fault.position()).isEqualTo(new Position(2, 13));
    assertThat(fault.message()).contains("Save it as UTF-8");
  }

  @Test
  void limitsAreStated() {
    assertLimit("{properties: {a: " + "[".repeat(100_000), "nested 64 deep");
    assertLimit("[" + "0,".repeat(ValueParser.MAX_VALUES) + "]", "1000000 values");
    assertLimit("[" + "1".repeat(101) + "]", "a number 100");
    assertLimit("{\"" + "k".repeat(1001) + "\": 1}", "A key may have 1000");
  }

  @Test
  void anEndlessFileIsRefusedWithoutReadingItAll() throws IOException {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return length;
          }
        };

    Faults faults = new Faults();
    PlaceFormat.JSON.read("endless.json", resource -> endless, faults);
    assertThat(faults.list().get(0).message()).contains("16 MiB");
  }

  @Test
  void aFloodOfMistakesIsCutShort() {
    assertThat(faults("{objects: [" + "{},".repeat(10_000) + "]}")).hasSize(50);
  }

  private static void assertLimit(String json, String limit) {
    Fault fault = faults(json).get(0);
    assertThat(fault.kind()).isEqualTo(Fault.Kind.DEFINITION_LIMIT);
    assertThat(fault.message()).contains(limit);
  }
}
