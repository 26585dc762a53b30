package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.io.InputStream;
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
      packaged = read(resource(), this::open);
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
    DefinitionFile content = contentOf(file, resources, faults);
    List<Optional<Link>> links =
        content.triggers().stream()
            .map(trigger -> linker.link(trigger, faults))
            .collect(toImmutableList());
    requireNone(faults, file);
    return new LoadedDefinition(file, key.placeName(), content, links);
  }

  /** What the class path has, as a constant of the enum {@code type}, for the flow's graph. */
  PlaceInfo describe(String type) {
    Faults faults = new Faults();
    PlaceInfo place =
        linker.describe(
            new PlaceName(type, key.placeName()),
            contentOf(resource(), this::open, faults),
            faults);
    requireNone(faults, resource());
    return place;
  }

  private InputStream open(String resource) throws IOException {
    return classPath.apply(resource).openStream();
  }

  private DefinitionFile contentOf(String file, PlaceFormat.Resources resources, Faults faults) {
    try {
      return format.read(resource(), resources, faults);
    } catch (IOException e) {
      throw new AssetException(file + " could not be read: " + e, e);
    }
  }

  private static void requireNone(Faults faults, String file) {
    if (!faults.list().isEmpty()) {
      throw new AssetException(
          faults.list().stream().map(fault -> fault.describe(file)).collect(joining("\n")), null);
    }
  }
}
