package dev.sceneflow.processor.places;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.UserType;
import dev.sceneflow.processor.write.SourceWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.TypeElement;

/** The definition folders of a game's scenes, with the enum that each becomes. */
public final class PlaceFolders {
  private final SourceWriter sources;
  private final ResourceFinder finder;
  private final Map<ClassName, PlaceFolder> byEnum = new TreeMap<>();

  public PlaceFolders(ResourceFinder finder, SourceWriter sources) {
    this.finder = finder;
    this.sources = sources;
  }

  /** Reads a scene's folder, and writes its enum. */
  public void add(TypeElement scene, String folder, Optional<TiledMapsInfo> maps) {
    ClassName name = Generated.definitions(ClassName.get(scene));
    Site site = Site.of(scene).annotation("Scene", 0);
    PlaceFolder places = PlaceFolder.read(finder, site, folder, name, maps);
    byEnum.put(name, places);
    sources.write(
        name, places.enumType(Mirror.all(scene, "Saved.Place")), site, Set.of(), List.of(scene));
  }

  public PlaceGraph link(TransitionTable table, FlowSpec flow) {
    return new PlaceGraph(
        table,
        flow.isIntact(),
        byEnum.values(),
        scene ->
            flow.scene(scene).arguments().stream()
                .map(argument -> withPlaces(argument.shape()))
                .toList());
  }

  /** An enum of places may not have been generated yet when an argument of its type is read. */
  private ValueShape<UserType> withPlaces(ValueShape<UserType> shape) {
    PlaceFolder folder = shape.type().name() instanceof ClassName name ? byEnum.get(name) : null;
    if (folder != null) {
      return shape.asOneOf(ValueShape.Kind.PLACE, folder.places(), PlaceSource::name);
    }
    return shape.kind() == ValueShape.Kind.RECORD
        ? shape.asRecord(shape.components().stream().map(this::withPlaces).toList())
        : shape;
  }
}
