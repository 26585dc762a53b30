package dev.sceneflow.model.tiled;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.tiled.map.Documents;
import dev.sceneflow.model.tiled.map.MapReader;
import dev.sceneflow.model.tiled.map.SharedFiles;
import dev.sceneflow.model.tiled.map.TiledMap;
import java.io.IOException;
import java.util.Optional;

/** A folder of Tiled's maps, among which there may be places in SceneFlow's own format. */
public class TiledFormat implements PlaceFormat {
  final TiledMapsInfo rules;

  public TiledFormat(TiledMapsInfo rules) {
    this.rules = rules;
  }

  /** The format of a scene's folder. */
  public static PlaceFormat of(SceneInfo scene) {
    return scene.tiledMaps().<PlaceFormat>map(TiledFormat::new).orElse(JSON);
  }

  @Override
  public final Optional<String> placeIn(String fileName) {
    return FileKind.mapName(fileName).or(() -> JSON.placeIn(fileName));
  }

  @Override
  public final DefinitionFile read(String resource, Resources resources, Faults faults)
      throws IOException {
    if (FileKind.of(resource, resources) == FileKind.DEFINITION) {
      return JSON.read(resource, resources, faults);
    }
    try {
      byte[] bytes = Documents.read(resources::open, resource);
      TiledMap map = MapReader.read(bytes, resource, sharedFiles(resources), faults);
      return place(new MapPlace(map, rules, faults));
    } catch (FatalFault e) {
      faults.add(e.fault());
      return DefinitionFile.empty();
    }
  }

  /** Afresh for each map, since any of them may have been saved meanwhile. */
  SharedFiles sharedFiles(Resources resources) {
    return new SharedFiles(resources::open, rules.project());
  }

  DefinitionFile place(MapPlace place) throws FatalFault {
    return place.whole();
  }
}
