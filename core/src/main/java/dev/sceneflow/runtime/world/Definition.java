package dev.sceneflow.runtime.world;

import dev.sceneflow.runtime.tiled.TileMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** What should exist in a place. Immutable, and shared by all visits. Lists are in file order. */
public interface Definition {
  /** The file's {@code name}, for showing to the player; the file's own name if it has none. */
  String name();

  /** The game's own data about the whole place. */
  PropertyMap properties();

  /** The objects, each of which starts a visit as an {@link Entity}. */
  List<PlacedObject> objects();

  /** The solid boxes. */
  List<Box> staticGeometry();

  /** Where entities may walk. A place with none is walkable everywhere. */
  List<Polygon> walkableSurfaces();

  /** The triggers. */
  List<Trigger> triggers();

  /**
   * The solid box with this id.
   *
   * @throws NoSuchElementException if there is none
   */
  Box box(String id);

  /**
   * The trigger with this id.
   *
   * @throws NoSuchElementException if there is none
   */
  Trigger trigger(String id);

  /**
   * The file that it was read from: a path from the class path's root, or in development mode the
   * absolute path of the one that is edited. libGDX's {@code Gdx.files.internal} takes either.
   */
  default String file() {
    return "";
  }

  /** Its grid and tile layers, if it was drawn in Tiled. */
  default Optional<TileMap> tileMap() {
    return Optional.empty();
  }
}
