package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.runtime.internal.tiled.LoadedTileMap;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.Box;
import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.Part;
import dev.sceneflow.runtime.world.PlacedObject;
import dev.sceneflow.runtime.world.Polygon;
import dev.sceneflow.runtime.world.PropertyMap;
import dev.sceneflow.runtime.world.Trigger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;

/** A checked definition, with the indexes that all its visits share. */
public final class LoadedDefinition implements Definition {
  final List<LoadedObject> objects;
  final List<LoadedBox> solids;
  final List<LoadedPolygon> surfaces;
  final List<LoadedTrigger> triggers;
  final SpatialIndex<LoadedBox> solidIndex;
  final SpatialIndex<LoadedPolygon> surfaceIndex;
  final SpatialIndex<LoadedTrigger> triggerIndex;

  private final String file;
  private final DefinitionFile content;
  private final String name;
  private final JsonProperties properties;
  private final Optional<TileMap> tileMap;
  private final Map<String, String> idsByAlias = new HashMap<>();

  LoadedDefinition(String file, String place, DefinitionFile content, List<Optional<Link>> links) {
    this.file = file;
    this.content = content;
    name = content.name().isEmpty() ? place : content.name();
    properties = JsonProperties.of(file, content.properties());
    content.objects().forEach(object -> idsByAlias.put(object.alias(), object.labels().id()));
    content.objects().forEach(object -> idsByAlias.remove(object.labels().id()));
    idsByAlias.remove("");
    tileMap =
        Optional.ofNullable(content.tiles())
            .map(tiles -> new LoadedTileMap(file, tiles, value -> JsonProperties.of(file, value)));
    objects =
        content.objects().stream()
            .map(entry -> new LoadedObject(file, entry))
            .collect(toImmutableList());
    surfaces =
        content.walkableSurfaces().stream()
            .map(entry -> new LoadedPolygon(file, entry))
            .collect(toImmutableList());
    List<BoxEntry> boxes = content.staticGeometry();
    solids =
        IntStream.range(0, boxes.size())
            .mapToObj(i -> new LoadedBox(file, boxes.get(i), i))
            .collect(toImmutableList());
    List<TriggerEntry> entries = content.triggers();
    triggers =
        IntStream.range(0, entries.size())
            .mapToObj(
                i -> new LoadedTrigger(file, entries.get(i).box(), i, links.get(i).orElse(null)))
            .collect(toImmutableList());
    solidIndex = new SpatialIndex<>(solids, LoadedBox::bounds);
    surfaceIndex = new SpatialIndex<>(surfaces, LoadedPolygon::bounds);
    triggerIndex = new SpatialIndex<>(triggers, LoadedBox::bounds);
  }

  /** What it was made from. */
  public DefinitionFile content() {
    return content;
  }

  @Override
  public String file() {
    return file;
  }

  @Override
  public Optional<TileMap> tileMap() {
    return tileMap;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public PropertyMap properties() {
    return properties;
  }

  @Override
  public List<PlacedObject> objects() {
    return Collections.unmodifiableList(objects);
  }

  @Override
  public List<Box> staticGeometry() {
    return Collections.unmodifiableList(solids);
  }

  @Override
  public List<Polygon> walkableSurfaces() {
    return Collections.unmodifiableList(surfaces);
  }

  @Override
  public List<Trigger> triggers() {
    return Collections.unmodifiableList(triggers);
  }

  @Override
  public Box box(String id) {
    return byId(solids, "box", id);
  }

  @Override
  public Trigger trigger(String id) {
    return byId(triggers, "trigger", id);
  }

  <P extends Part> P byId(List<P> parts, String noun, String id) {
    for (P part : parts) {
      if (!id.isEmpty() && part.id().equals(id)) {
        return part;
      }
    }
    List<String> ids =
        parts.stream().map(Part::id).filter(given -> !given.isEmpty()).collect(toImmutableList());
    throw new NoSuchElementException(
        file
            + " has no "
            + noun
            + " with the id "
            + Spelling.quote(id)
            + "."
            + Spelling.suggest(id, ids));
  }

  @Override
  public String toString() {
    return file;
  }

  /** The id of the object that has this id or, failing that, this alias. */
  String idOf(String name) {
    return idsByAlias.getOrDefault(name, name);
  }
}
