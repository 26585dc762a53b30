package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import java.util.List;

/** A definition that uses the whole format, and ways to read one. */
final class Definitions {
  static final String TOWN =
      """
      {
        "$schema": "definition.schema.json",
        "name": "Café 東京 🙂",
        "properties": {"music": "calm"},
        "objects": [
          {"id": "old well", "type": "prop", "position": [4, 2.5], "properties": {"label": "Źródło"}}
        ],
        "staticGeometry": [
          {"id": "wall", "type": "stone", "center": [0, 5], "size": [10, 1], "rotation": 30, "properties": {}},
          {"center": [0, 5, 1], "size": [1, 2, 3], "rotation": [0, 90, 0]}
        ],
        "walkableSurfaces": [
          {"id": "square", "type": "grass", "points": [[0, 0], [10, 0], [10, 10]], "properties": {}}
        ],
        "triggers": [
          {"id": "gate", "type": "door", "center": [5, 10], "size": [2, 1], "rotation": 0,
           "transition": "toLocation", "args": {"place": "wilds"}, "properties": {}}
        ]
      }
      """;

  private Definitions() {}

  /** All that a faultless file says, less where it says it. */
  static String meaning(byte[] bytes) {
    Faults faults = new Faults();
    DefinitionFile file = DefinitionReader.read(bytes, faults);
    assertThat(faults.list()).isEmpty();
    return file.toString().replaceAll("position=\\d+:\\d+", "");
  }

  static String meaning(String json) {
    return meaning(json.getBytes(UTF_8));
  }

  static List<Fault> faults(byte[] bytes) {
    Faults faults = new Faults();
    DefinitionReader.read(bytes, faults);
    return faults.list();
  }

  static List<Fault> faults(String json) {
    return faults(json.getBytes(UTF_8));
  }

  static List<String> describe(List<Fault> faults) {
    return faults.stream()
        .map(fault -> fault.position() + " " + fault.code() + " " + fault.message())
        .toList();
  }
}
