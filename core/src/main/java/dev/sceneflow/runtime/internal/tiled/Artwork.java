package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.tiled.map.ImageReference;
import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.model.tiled.map.Tileset;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.internal.scope.Scope;
import dev.sceneflow.runtime.internal.scope.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads the images that a map uses, and cuts its tiles from them. */
final class Artwork {
  private final SceneScope scope;
  private final LoadedTileMap tiles;
  private final Map<ImageReference, Image> images = new HashMap<>();

  Artwork(SceneScope scope, LoadedTileMap tiles) {
    this.scope = scope;
    this.tiles = tiles;
  }

  Image image(ImageReference file) {
    return images.computeIfAbsent(file, this::load);
  }

  /** Null for an id that its tileset has no picture for, as Tiled leaves when a tile is deleted. */
  @Nullable TileSprite sprite(PlacedTile placed) {
    Cutout still = cutout(placed.tileset(), placed.id());
    if (still == null) {
      return null;
    }
    List<TileSprite.Frame> frames = new ArrayList<>();
    long end = 0;
    for (Tileset.Frame frame : placed.tile().frames()) {
      Cutout cutout = cutout(placed.tileset(), frame.id());
      end += frame.millis();
      frames.add(new TileSprite.Frame(cutout == null ? still : cutout, end));
    }
    return new TileSprite(placed.tileset(), still, end == 0 ? List.of() : frames);
  }

  private @Nullable Cutout cutout(Tileset tileset, int id) {
    Tileset.Sheet sheet = tileset.sheet();
    ImageReference file = sheet == null ? tileset.tile(id).image() : sheet.image();
    if (file == null) {
      return null;
    }
    Image image = image(file);
    if (sheet != null) {
      Region part = sheet.partOf(id, image.width(), image.height());
      return part.size() == 0 ? null : new Cutout(image, part);
    }
    // Tiled shows all of an image that has been resized, unless the tile is a part of it.
    Region part = tileset.tile(id).part();
    boolean isWhole =
        part.size() == 0 || part.equals(new Region(0, 0, file.width(), file.height()));
    return new Cutout(image, isWhole ? new Region(0, 0, image.width(), image.height()) : part);
  }

  private Image load(ImageReference file) {
    if (file.resource().isEmpty()) {
      throw new AssetException(
          tiles.file
              + " uses the image "
              + Spelling.quote(file.written())
              + ", which is outside the resources. Move it in among them, and name it by a relative path.",
          null);
    }
    String map = tiles.map.resource();
    // A map that is being edited may use an image that no build has copied yet.
    Path edited =
        tiles.file.equals(map)
            ? null
            : PlaceFormat.Resources.beside(Paths.get(tiles.file), map, file.resource());
    edited = edited != null && Files.exists(edited) ? edited : null;
    if (file.transparent() != 0 && scope instanceof Scope ours) {
      Source source = edited == null ? Source.resource(file.resource()) : Source.file(edited);
      return ours.image(source, new Color(file.transparent()));
    }
    return edited == null ? scope.image(file.resource()) : scope.image(edited);
  }
}
