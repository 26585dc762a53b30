package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class DefinitionSchemaTest {
  private static final List<String> REPLACEMENTS =
      List.of(
          "1",
          "-1",
          "1e10",
          "true",
          "\"text\"",
          "{}",
          "{\"a\": 1}",
          "[]",
          "[1]",
          "[1, 2]",
          "[0, 2]",
          "[1, 2, 3]",
          "[1, 2, 3, 4]",
          "[1, \"2\"]");

  private final ObjectMapper mapper = new ObjectMapper();
  private JsonNode source;
  private Schema schema;

  @BeforeEach
  void readSchema() throws IOException {
    source = mapper.readTree(DefinitionReader.class.getResourceAsStream("definition.schema.json"));
    schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(source);
  }

  @Test
  void offersTheKeysThatTheReaderTakes() {
    assertThat(keys("")).containsExactlyElementsIn(DefinitionReader.FILE_KEYS);
    assertThat(keys("/definitions/object")).containsExactlyElementsIn(DefinitionReader.OBJECT_KEYS);
    assertThat(keys("/definitions/box")).containsExactlyElementsIn(DefinitionReader.BOX_KEYS);
    assertThat(keys("/definitions/surface"))
        .containsExactlyElementsIn(DefinitionReader.SURFACE_KEYS);
    assertThat(keys("/definitions/trigger"))
        .containsExactlyElementsIn(DefinitionReader.TRIGGER_KEYS);
  }

  @Test
  void agreesWithTheReaderWhicheverKeyIsRemovedReplacedOrAdded() throws IOException {
    JsonNode town = mapper.readTree(Definitions.TOWN);
    assertThat(schema.validate(town)).isEmpty();

    for (String path :
        List.of(
            "",
            "/objects/0",
            "/staticGeometry/0",
            "/staticGeometry/1",
            "/walkableSurfaces/0",
            "/triggers/0")) {
      List<String> keys = new ArrayList<>(List.of("unknown"));
      town.at(path).fieldNames().forEachRemaining(keys::add);
      for (String key : keys) {
        JsonNode changed = town.deepCopy();
        ObjectNode part = (ObjectNode) changed.at(path);
        part.remove(key);
        assertAgreement(changed);
        for (String replacement : REPLACEMENTS) {
          part.set(key, mapper.readTree(replacement));
          assertAgreement(changed);
        }
      }
    }
  }

  private void assertAgreement(JsonNode file) {
    assertWithMessage("the schema accepts %s", file)
        .that(schema.validate(file).isEmpty())
        .isEqualTo(Definitions.faults(file.toString()).isEmpty());
  }

  private List<String> keys(String path) {
    return source.at(path + "/properties").properties().stream().map(Map.Entry::getKey).toList();
  }
}
