package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.ArgumentShape;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game's definitions, each read when it is first visited. Used on the game thread. */
public final class Places {
  private final Wiring wiring;
  private final boolean developmentMode;
  private final Map<Key, PlaceFile> files = new HashMap<>();

  /** Serves the game that {@code wiring} describes. In development mode its files are watched. */
  public Places(Wiring wiring, boolean developmentMode) {
    this.wiring = wiring;
    this.developmentMode = developmentMode;
  }

  /**
   * Starts a visit to the first of {@code arguments} that is a place in the scene's folder.
   *
   * @return null if none is
   * @throws AssetException if the file is missing, or with the position of each of its faults
   */
  public @Nullable PlaceVisit open(
      SceneBinding<?> scene, List<? extends @Nullable Object> arguments, TriggerSink sink) {
    String folder = scene.info().definitions().map(SourceFolders::normalize).orElse("");
    for (Object argument : arguments) {
      if (argument instanceof DefinitionKey key
          && key.resource().equals(folder + "/" + fileName(key))) {
        PlaceFile file =
            files.computeIfAbsent(new Key(scene.info().name(), key), unused -> find(scene, key));
        return new PlaceVisit(scene.info().simpleName(), file, sink);
      }
    }
    return null;
  }

  private static String fileName(DefinitionKey key) {
    return key.resource().substring(key.resource().lastIndexOf('/') + 1);
  }

  private PlaceFile find(SceneBinding<?> scene, DefinitionKey key) {
    URL url = scene.resource(key.resource());
    if (url == null) {
      throw new AssetException(
          scene.info().simpleName()
              + " needs "
              + key.resource()
              + ", which is not on the class path. Restore the file, or compile the game again without it.",
          null);
    }
    Optional<Path> source =
        developmentMode ? SourceFile.find(url, key.resource(), Path.of("")) : Optional.empty();
    TriggerLinker linker =
        new TriggerLinker(
            wiring.table(),
            scene.info().name(),
            target -> shapes(wiring.scene(target).parameters()));
    return new PlaceFile(key, url, source.map(SourceFile::new).orElse(null), linker);
  }

  private static List<ArgumentShape> shapes(List<Parameter> parameters) {
    return parameters.stream().map(Places::shape).toList();
  }

  private static ArgumentShape shape(Parameter parameter) {
    String name = parameter.name();
    String type = parameter.type().getCanonicalName();
    List<Enum<?>> constants = parameter.constants();
    if (parameter.constructor().isPresent()) {
      return ArgumentShape.ofRecord(name, type, shapes(parameter.components()));
    } else if (constants.isEmpty()) {
      return ArgumentShape.of(name, type);
    } else if (constants.get(0) instanceof DefinitionKey) {
      return ArgumentShape.ofPlace(
          name, type, constants.stream().map(key -> ((DefinitionKey) key).placeName()).toList());
    }
    return ArgumentShape.ofEnum(name, type, constants.stream().map(Enum::name).toList());
  }

  /** Two scenes may share a file, and each checks it against its own transitions. */
  private record Key(String scene, DefinitionKey place) {}
}
