package dev.sceneflow.runtime.internal.places;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.tiled.TiledFormat;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.LongStream;

/** Makes visits to maps of 16-pixel cells, in which Walls is solid and a zone is a trigger. */
final class TestMaps {
  private TestMaps() {}

  static LiveState state(String attributes, String body) {
    String map = "<map tilewidth='16' tileheight='16' " + attributes + ">" + body + "</map>";
    TiledMapsInfo rules =
        new TiledMapsInfo(
            List.of("Walls"), List.of(new TiledMapsInfo.Door("zone", "", List.of())), "");
    PlaceFile file =
        new PlaceFile(
            new TestPlaces.Key("a", "maps/a.tmx"),
            new TiledFormat(rules),
            TestPlaces.linker(),
            null);
    return TestPlaces.state(
        file.read("maps/a.tmx", resource -> new ByteArrayInputStream(map.getBytes(UTF_8))));
  }

  static LiveState state(String body) {
    return state("", body);
  }

  /** A tileset whose first id is 1, cut from {@code maps/sheet.png}. */
  static String sheet(String content) {
    return "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>"
        + content
        + "</tileset>";
  }

  static String layer(String attributes, int width, long... cells) {
    return "<layer width='%d' height='%d' %s><data encoding='csv'>%s</data></layer>"
        .formatted(
            width,
            cells.length / width,
            attributes,
            LongStream.of(cells).mapToObj(String::valueOf).collect(joining(",")));
  }
}
