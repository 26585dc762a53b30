package dev.sceneflow.model.tiled.map;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.model.tiled.map.MapLayer.Style;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

final class TileLayersTest {
  private static final int[] CELLS = {1, 0, 3, 0x80000004, 0x60000005, 0xE0000006};
  private static final String CSV = "1,0,3,\n2147483652,1610612741,3758096390";
  private static final TileGrid GRID = new TileGrid(new Region(0, 0, 3, 2), CELLS);

  @Test
  void everyEncodingGivesTheSameCells() throws IOException {
    String elements = CSV.replaceAll("(\\d+),?", "<tile gid=\"$1\"/>").replace(" gid=\"0\"", "");
    assertThat(grid(layer("", elements))).isEqualTo(GRID);
    assertThat(grid(layer("encoding=\"csv\"", "\n" + CSV + "\n"))).isEqualTo(GRID);
    assertThat(grid(jsonLayer("\"data\": [" + CSV + "]"))).isEqualTo(GRID);
    assertThat(grid(jsonLayer("\"data\": [1.0 /* by a script */" + CSV.substring(1) + "]")))
        .isEqualTo(GRID);
    for (String compression : List.of("", "zlib", "gzip")) {
      String data = base64(compression, CELLS);
      String wrapped = "\n  " + data.substring(0, 8) + "\n  " + data.substring(8);
      assertThat(grid(layer("encoding='base64' compression='" + compression + "'", wrapped)))
          .isEqualTo(GRID);
      String members = "'compression': '%s', 'data': '%s', 'encoding': 'base64'";
      assertThat(grid(jsonLayer(members.formatted(compression, data)))).isEqualTo(GRID);
    }
  }

  @Test
  void chunksMayLieLeftOfAndAboveTheOrigin() {
    TileGrid xml =
        grid(
            layer(
                "encoding='csv'",
                """
                <chunk x="-2" y="-1" width="2" height="1">1,2</chunk>
                <chunk x="4" y="3" width="1" height="2">3,4</chunk>"""));
    TileGrid json =
        grid(
            jsonLayer(
                """
                "chunks": [{"data": [1, 2], "x": -2, "y": -1, "width": 2, "height": 1},
                           {"data": [3, 4], "x": 4, "y": 3, "width": 1, "height": 2}]"""));

    assertThat(xml.area()).isEqualTo(new Region(-2, -1, 7, 6));
    assertThat(List.of(xml.cell(-1, -1), xml.cell(4, 4), xml.cell(0, 0), xml.cell(-3, 0)))
        .containsExactly(2, 4, 0, 0)
        .inOrder();
    assertThat(json).isEqualTo(xml);
  }

  @Test
  void onlyAnInfiniteMapsLayerMayHaveNoCells() {
    String xml =
        """
        <map infinite="%d" tilewidth="16" tileheight="16">
        <layer width="3" height="2"><data encoding="csv"> </data></layer></map>""";
    String json =
        "'infinite': %b, 'layers': [{'type': 'tilelayer', 'width': 3, 'height': 2, %s: []}]";

    assertThat(grid(MapFiles.whole(xml.formatted(1))).area()).isEqualTo(Region.EMPTY);
    assertThat(grid(MapFiles.json(json.formatted(true, "'chunks'"))).area())
        .isEqualTo(Region.EMPTY);
    assertThat(MapFiles.whole(xml.formatted(0)).fault()).contains("has 0 cells");
    assertThat(MapFiles.json(json.formatted(false, "'data'")).fault()).contains("has 0 cells");
  }

  @Test
  void aTintWithNoHashIsNoneAsInTiled() {
    assertThat(MapFiles.xml("<imagelayer tintcolor='123456'/>").read().layers().get(0).style())
        .isEqualTo(Style.PLAIN);
  }

  @Test
  void groupsPassTheirStyleDown() {
    MapLayer layer =
        MapFiles.xml(
                """
                <group name="Outer" offsetx="10" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5">
                 <group name="inner" offsety="4" visible="0">
                  <imagelayer name="sky" offsetx="1" opacity="0.5" tintcolor="#8000ffff" parallaxx="3" repeatx="1">
                   <image source="../art/sky.png" trans="ff00ff"/>
                  </imagelayer>
                 </group>
                </group>""")
            .read()
            .layers()
            .get(0);

    assertThat(layer.style())
        .isEqualTo(new Style(new Point(11, 4), new Point(1.5, 1), 0.25, false, 0x80008000));
    assertThat(layer.content())
        .isEqualTo(
            new MapLayer.Backdrop(
                new ImageReference("art/sky.png", "../art/sky.png", 0, 0, 0xFFFF00FF),
                true,
                false));
    assertThat(Stream.of("Sky", "outer", "inner", "other").filter(layer::answersTo).toList())
        .containsExactly("Sky", "outer", "inner");
  }

  @Test
  void zstdNamesTheSettingToChange() {
    assertThat(layer("encoding='base64' compression='zstd'", "KLUv").fault())
        .containsMatch("^2:.*Zstandard.*Map Properties.*Tile Layer Format");
  }

  @Test
  void damagedDataIsLocated() throws IOException {
    assertThat(layer("encoding='csv'", "\n1,2,3,\n4,x,6").fault()).startsWith("4:3 ");
    assertThat(layer("encoding='csv'", "1,2,3,4,5,4294967296").fault()).contains("not a tile's id");
    assertThat(jsonLayer("'data': [1, 2, 3, 4, 5, -6]").fault()).contains("not a tile's id");
    assertThat(layer("encoding='csv'", "1,2").fault())
        .contains("has 2 cells, and its size is 3 by 2");
    assertThat(layer("encoding='csv'", CSV + ",7").fault()).contains("more than 6 cells");
    assertThat(layer("encoding='base64'", "a*b").fault()).contains("not Base64");
    assertThat(layer("encoding='hex'", "00").fault()).contains("must be csv or base64");
    String cutOff = base64("zlib", CELLS).substring(0, 12);
    assertThat(layer("encoding='base64' compression='zlib'", cutOff).fault())
        .contains("cannot be inflated as zlib");
  }

  @Test
  void dataIsInflatedNoFurtherThanTheLayersSize() throws IOException {
    String million = base64("gzip", new int[1_000_000]);

    assertThat(layer("encoding='base64' compression='gzip'", million).fault())
        .contains("more than 6 cells");
  }

  @Test
  void aMapSpansOnlySoManyCells() {
    String huge = "<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>";
    String farApart =
        "<chunk width='1' height='1'>1</chunk><chunk x='-99999999' y='99999999' width='1' height='1'>1</chunk>";

    assertThat(MapFiles.xml(huge).fault()).contains("definition-limit");
    assertThat(layer("encoding='csv'", farApart).fault()).contains("16777216 cells");
  }

  private static MapFiles layer(String attributes, String data) {
    return MapFiles.xml(
        "<layer width='3' height='2'><data " + attributes + ">" + data + "</data></layer>");
  }

  private static MapFiles jsonLayer(String members) {
    return MapFiles.json(
        "'layers': [{" + members + ", 'type': 'tilelayer', 'width': 3, 'height': 2}]");
  }

  private static TileGrid grid(MapFiles files) {
    return (TileGrid) files.read().layers().get(0).content();
  }

  private static String base64(String compression, int[] cells) throws IOException {
    ByteBuffer words = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
    words.asIntBuffer().put(cells);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(bytes);
          case "gzip" -> new GZIPOutputStream(bytes);
          default -> bytes;
        }) {
      out.write(words.array());
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
