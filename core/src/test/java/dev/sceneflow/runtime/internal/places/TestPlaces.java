package dev.sceneflow.runtime.internal.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.ByteArrayInputStream;
import java.util.List;

/** Makes places for a scene called Location, whose transitions are toCellar and toShop. */
final class TestPlaces {
  private static final String SCENE = "game.Location";

  private TestPlaces() {}

  static TriggerLinker linker() {
    TransitionTable table =
        TransitionTable.of(
            List.of(SceneInfo.named(SCENE).build()),
            List.of(),
            List.of(
                TransitionInfo.replace(SCENE, "toCellar", SCENE).build(),
                TransitionInfo.push(SCENE, "toShop", SCENE).build()));
    return new TriggerLinker(table, SCENE, target -> List.of());
  }

  private static PlaceFile file() {
    return new PlaceFile(new Key("town", "world/town.json"), PlaceFormat.JSON, linker(), null);
  }

  static LoadedDefinition definition(String json) {
    return file()
        .read("world/town.json", resource -> new ByteArrayInputStream(json.getBytes(UTF_8)));
  }

  static LiveState state(String json) {
    return state(definition(json));
  }

  static LiveState state(LoadedDefinition definition) {
    return new LiveState("Location", file(), definition);
  }

  record Key(String placeName, String resource) implements DefinitionKey {}
}
