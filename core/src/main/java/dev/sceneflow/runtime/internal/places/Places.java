package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.tiled.TiledFormat;
import dev.sceneflow.model.tiled.TiledSurvey;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets a visit in the first of its arguments that is a place in the scene's folder. */
public final class Places implements SceneContent.Opener {
  private final Wiring wiring;
  private final Function<SceneInfo, PlaceFormat> formatOf;
  private final Function<PlaceFile, LoadedDefinition> loader;
  private final Map<Key, PlaceFile> files = new HashMap<>();

  /** {@code loader} gives each new visit its definition. */
  public Places(Wiring wiring, Function<PlaceFile, LoadedDefinition> loader) {
    this(wiring, TiledFormat::of, loader);
  }

  Places(
      Wiring wiring,
      Function<SceneInfo, PlaceFormat> formatOf,
      Function<PlaceFile, LoadedDefinition> loader) {
    this.wiring = wiring;
    this.formatOf = formatOf;
    this.loader = loader;
  }

  /** Reads the places of a whole game. A scene with a faulty file gets none. */
  public static PlaceMap mapOf(Wiring wiring) {
    Places reader = new Places(wiring, TiledSurvey::forChecksOf, PlaceFile::packaged);
    List<PlaceInfo> places = new ArrayList<>();
    for (SceneInfo scene : wiring.table().scenes()) {
      try {
        places.addAll(reader.describe(wiring.scene(scene.name())));
      } catch (AssetException toldOnTheFirstVisit) {
        Log.debug(toldOnTheFirstVisit.toString());
      }
    }
    return new PlaceMap(places);
  }

  /**
   * Throws an {@link AssetException} if the file is missing, or with the position of each of its
   * faults.
   */
  @Override
  public SceneContent open(SceneBinding<?> scene, List<@Nullable Object> arguments) {
    for (Object argument : arguments) {
      if (argument instanceof DefinitionKey key && isInFolderOf(scene.info(), key)) {
        PlaceFile file =
            files.computeIfAbsent(
                new Key(scene.info().name(), key),
                unused -> fileOf(scene, key, formatOf.apply(scene.info())));
        LoadedDefinition definition = loader.apply(file);
        requireEntrances(scene, arguments, key, definition);
        return new LiveState(scene.info().simpleName(), file, definition);
      }
    }
    return SceneContent.NONE;
  }

  /** Reads the file afresh, since those that are kept belong to the game thread. */
  @Override
  public void check(SceneBinding<?> scene, List<@Nullable Object> arguments) {
    if (scene.info().definitions().isEmpty()) {
      return;
    }
    DefinitionKey place =
        placeAmong(scene, arguments)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        scene.info().simpleName() + " needs a place, but has null."));
    if (Arguments.of(scene).shapes().stream().anyMatch(shape -> shape.entranceOf() != null)) {
      requireEntrances(
          scene,
          arguments,
          place,
          fileOf(scene, place, TiledSurvey.forChecksOf(scene.info())).packaged());
    }
  }

  private static Optional<DefinitionKey> placeAmong(
      SceneBinding<?> scene, List<@Nullable Object> arguments) {
    return arguments.stream()
        .filter(DefinitionKey.class::isInstance)
        .map(DefinitionKey.class::cast)
        .filter(key -> isInFolderOf(scene.info(), key))
        .findFirst();
  }

  private List<PlaceInfo> describe(SceneBinding<?> scene) {
    PlaceFormat format = formatOf.apply(scene.info());
    List<PlaceInfo> places = new ArrayList<>();
    for (ValueShape<?> argument : Arguments.of(scene).shapes()) {
      for (Object constant : argument.constants().values()) {
        if (constant instanceof DefinitionKey key && isInFolderOf(scene.info(), key)) {
          places.add(fileOf(scene, key, format).describe(argument.typeName()));
        }
      }
    }
    return places;
  }

  /**
   * The compiler has checked the triggers' entrances, but not those of code or of a file edited
   * since.
   */
  private static void requireEntrances(
      SceneBinding<?> scene,
      List<@Nullable Object> arguments,
      DefinitionKey place,
      LoadedDefinition definition) {
    List<ValueShape<Class<?>>> shapes = Arguments.of(scene).shapes();
    for (int i = 0; i < Math.min(shapes.size(), arguments.size()); i++) {
      if (shapes.get(i).entranceOf() != null
          && arguments.get(i) instanceof String id
          && !definition.content().objectIds().contains(id)) {
        throw new IllegalArgumentException(
            PlaceInfo.noSuchEntrance(place.placeName(), id, definition.content().objectIds()));
      }
    }
  }

  private static boolean isInFolderOf(SceneInfo scene, DefinitionKey key) {
    String folder = key.resource().substring(0, Math.max(0, key.resource().lastIndexOf('/')));
    return scene.definitions().map(SourceFolders::normalize).equals(Optional.of(folder));
  }

  private PlaceFile fileOf(SceneBinding<?> scene, DefinitionKey key, PlaceFormat format) {
    TriggerLinker linker =
        new TriggerLinker(
            wiring.table(),
            scene.info().name(),
            target -> Arguments.of(wiring.scene(target)).shapes());
    return new PlaceFile(key, format, linker, resource -> require(scene, resource));
  }

  private static URL require(SceneBinding<?> scene, String resource) {
    URL url = scene.resource(resource);
    if (url == null) {
      throw new AssetException(
          scene.info().simpleName()
              + " needs "
              + resource
              + ", which is not on the class path. Restore the file, or compile the game again without it.",
          null);
    }
    return url;
  }

  /** Two scenes may share a file, and each checks it against its own transitions. */
  private record Key(String scene, DefinitionKey place) {}
}
