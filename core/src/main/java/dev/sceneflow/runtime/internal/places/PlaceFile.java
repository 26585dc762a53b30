package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One place of one scene, and the way to read it with the same checks as the compiler. */
public final class PlaceFile {
  private final DefinitionKey key;
  private final PlaceFormat format;
  private final TriggerLinker linker;
  private final Function<String, URL> classPath;
  private @Nullable LoadedDefinition packaged;

  public PlaceFile(
      DefinitionKey key,
      PlaceFormat format,
      TriggerLinker linker,
      Function<String, URL> classPath) {
    this.key = key;
    this.format = format;
    this.linker = linker;
    this.classPath = classPath;
  }

  /** Its path from the class path's root. */
  public String resource() {
    return key.resource();
  }

  public URL url() {
    return classPath.apply(resource());
  }

  /** What the class path has, which is read once. */
  public LoadedDefinition packaged() {
    if (packaged == null) {
      packaged = read(resource(), resource -> classPath.apply(resource).openStream());
    }
    return packaged;
  }

  /**
   * Reads it from {@code resources}.
   *
   * @param file how messages name the file
   * @throws AssetException with a line for each fault
   */
  public LoadedDefinition read(String file, PlaceFormat.Resources resources) {
    Faults faults = new Faults();
    DefinitionFile content;
    try {
      content = format.read(resource(), resources, faults);
    } catch (IOException e) {
      throw new AssetException(file + " could not be read: " + e, e);
    }
    List<Optional<Link>> links =
        content.triggers().stream()
            .map(trigger -> linker.link(trigger, faults))
            .collect(toImmutableList());
    if (!faults.list().isEmpty()) {
      throw new AssetException(
          faults.list().stream().map(fault -> fault.describe(file)).collect(joining("\n")), null);
    }
    return new LoadedDefinition(file, key.placeName(), content, links);
  }
}
