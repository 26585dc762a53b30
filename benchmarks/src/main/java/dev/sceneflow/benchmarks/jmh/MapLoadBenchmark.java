package dev.sceneflow.benchmarks.jmh;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.tiled.TiledFormat;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Loads a map and its tileset from the disk. Neither side reads the image. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class MapLoadBenchmark {
  private static final String MAP = "maps/a1.tmx";

  /** The folder that holds the map's. */
  @Param("")
  public String classes = "";

  private PlaceFile place;
  private Texture sheet;

  @Setup
  public void start() {
    TransitionTable table =
        TransitionTable.of(
            List.of(SceneInfo.named("World").build()),
            List.of(),
            List.of(TransitionInfo.replace("World", "travel", "World").build()));
    List<ValueShape<String>> arguments =
        List.of(
            ValueShape.of("place", "", "WorldDefinition")
                .asOneOf(ValueShape.Kind.PLACE, List.of("a1"), name -> name),
            ValueShape.of("at", "", "java.lang.String"));
    TiledMapsInfo.Door doors = new TiledMapsInfo.Door("door", "travel", List.of());
    place =
        new PlaceFile(
            new Key("a1", MAP),
            new TiledFormat(new TiledMapsInfo(List.of("Walls"), List.of(doors), "")),
            new TriggerLinker(table, "World", target -> arguments),
            resource -> {
              throw new UnsupportedOperationException(resource);
            });
    Gdx.graphics = new MockGraphics();
    Gdx.gl =
        (GL20)
            Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (gl, method, values) -> 0);
    sheet = new Texture(new GLOnlyTextureData(512, 512, 0, GL20.GL_RGBA, GL20.GL_RGBA, 0));
  }

  /** This also checks the doors, and joins the walls into indexed boxes. */
  @Benchmark
  public Definition sceneFlow() {
    return place.read(MAP, resource -> Files.newInputStream(Path.of(classes, resource)));
  }

  @Benchmark
  public TiledMap libgdx() {
    return new Loader().withoutImages(new FileHandle(Path.of(classes, MAP).toFile()), sheet);
  }

  private record Key(String placeName, String resource) implements DefinitionKey {}

  private static final class Loader extends TmxMapLoader {
    TiledMap withoutImages(FileHandle file, Texture sheet) {
      root = xml.parse(file);
      return loadTiledMap(
          file, new BaseTiledMapLoader.Parameters(), name -> new TextureRegion(sheet));
    }
  }
}
