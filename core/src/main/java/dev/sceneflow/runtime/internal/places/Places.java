package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets a visit in the first of its arguments that is a place in the scene's folder. */
public final class Places implements SceneContent.Opener {
  private final Wiring wiring;
  private final PlaceFormat format;
  private final Function<PlaceFile, LoadedDefinition> loader;
  private final Map<Key, PlaceFile> files = new HashMap<>();

  /** {@code loader} gives each new visit its definition. */
  public Places(Wiring wiring, PlaceFormat format, Function<PlaceFile, LoadedDefinition> loader) {
    this.wiring = wiring;
    this.format = format;
    this.loader = loader;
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
            files.computeIfAbsent(new Key(scene.info().name(), key), unused -> fileOf(scene, key));
        return new LiveState(scene.info().simpleName(), file, loader.apply(file));
      }
    }
    return SceneContent.NONE;
  }

  private static boolean isInFolderOf(SceneInfo scene, DefinitionKey key) {
    String folder = key.resource().substring(0, Math.max(0, key.resource().lastIndexOf('/')));
    return scene.definitions().map(SourceFolders::normalize).equals(Optional.of(folder));
  }

  private PlaceFile fileOf(SceneBinding<?> scene, DefinitionKey key) {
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
