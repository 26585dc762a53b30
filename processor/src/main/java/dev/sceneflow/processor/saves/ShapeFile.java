package dev.sceneflow.processor.saves;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.report.content.JsonObject;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SavedShape;
import dev.sceneflow.processor.spec.SavedSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Predicate;

/**
 * Writes saves.json: all that a save of this build can hold. Games keep it for good, so keys may be
 * added, but never changed.
 */
final class ShapeFile {
  static final int VERSION = 1;

  private final SavedGame game;
  private final Entrances entrances;

  private ShapeFile(SavedGame game, Entrances entrances) {
    this.game = game;
    this.entrances = entrances;
  }

  static String write(SavedGame game, Entrances entrances) {
    ShapeFile file = new ShapeFile(game, entrances);
    JsonObject types = new JsonObject();
    game.types.forEach(
        (name, type) -> types.put(name, JsonObject.of(type.kind().key(), partsOf(type))));
    return JsonObject.of("version", VERSION)
        .put("scenes", file.classes(spec -> spec.kind() == ClassKind.SCENE))
        .put(
            "groups",
            file.classes(spec -> spec.kind() != ClassKind.SCENE && !game.isGameWide(spec)))
        .put("layers", file.classes(game::isGameWide))
        .put("types", types)
        .write(4);
  }

  private JsonObject classes(Predicate<ClassSpec> which) {
    JsonObject all = new JsonObject();
    for (ClassSpec spec : game.classes()) {
      if (which.test(spec)) {
        SavedSpec saved = SavedGame.saved(spec);
        JsonObject one = spec.kind() == ClassKind.SCENE ? scene(spec) : new JsonObject();
        all.put(saved.id(), one.put("fields", partsOf(saved.fields())));
      }
    }
    return all;
  }

  private JsonObject scene(ClassSpec scene) {
    List<JsonObject> pushes = new ArrayList<>();
    for (TransitionInfo push : game.stacks.pushesOnto(scene.name())) {
      List<String> above = game.idsOf(game.stacks.placedBy(push));
      if (!above.isEmpty()) {
        pushes.add(
            JsonObject.of("name", push.name())
                .put("onResult", push.onResult())
                .put("scenes", above));
      }
    }
    JsonObject used = new JsonObject();
    SortedMap<String, SortedSet<String>> byPlace = entrances.usedInto(scene.name());
    byPlace.forEach((place, ids) -> used.put(place, List.copyOf(ids)));
    return JsonObject.of("bottom", game.stacks.canBeAtBottom(scene.name()))
        .putIfAny("with", game.idsOf(game.sharedBy(scene.name())))
        .putIfAny("pushes", pushes)
        .put("entrances", byPlace.isEmpty() ? null : used)
        .put("args", partsOf(SavedGame.saved(scene).arguments()));
  }

  private static Object partsOf(SavedParts type) {
    if (type.kind() == SavedParts.Kind.CONSTANT || type.kind() == SavedParts.Kind.PLACE) {
      return type.parts().stream().map(SavedParts.Part::id).toList();
    }
    JsonObject parts = new JsonObject();
    type.parts().forEach(part -> parts.put(part.id(), typeOf(part.shape())));
    return parts;
  }

  private static Object typeOf(SavedShape declared) {
    SavedShape shape = declared.inFile();
    if (shape instanceof SavedShape.ListOf list) {
      return JsonObject.of("list", typeOf(list.item()));
    } else if (shape instanceof SavedShape.ArrayOf array) {
      return JsonObject.of("list", typeOf(array.item()));
    } else if (shape instanceof SavedShape.SetOf set) {
      return JsonObject.of("set", typeOf(set.item()));
    } else if (shape instanceof SavedShape.MapOf map) {
      return JsonObject.of("map", List.of(typeOf(map.key()), typeOf(map.value())));
    }
    return shape instanceof SavedShape.Single single
        ? single.type().toString()
        : ((SavedShape.Named) shape).name();
  }
}
