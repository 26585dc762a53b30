package dev.sceneflow.model.tiled.map;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BadFilesTest {
  private static final String MAP =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <map width="2" height="1" tilewidth="16" tileheight="16" backgroundcolor="#102030">
       <tileset firstgid="1" tilewidth="16" tileheight="16" margin="1"><image source="a.png"/>
        <tile id="0"><animation><frame tileid="1" duration="90"/></animation></tile>
       </tileset>
       <layer width="2" height="1"><data encoding="csv">1,2</data></layer>
       <objectgroup><object id="1" name="Café 東京" gid="1" x="3.5"/></objectgroup>
      </map>
      """;

  @Test
  void aMapReadsAlikeHoweverItWasSaved() {
    TiledMap clean = MapFiles.whole(MAP).read();

    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      byte[] saved = ("\uFEFF" + MAP.replace("\n", "\r\n")).getBytes(Charset.forName(charset));
      assertThat(new MapFiles().with(MapFiles.MAP, saved).read()).isEqualTo(clean);
    }
    assertThat(new MapFiles().with(MapFiles.MAP, MAP.getBytes(StandardCharsets.ISO_8859_1)).fault())
        .containsMatch("^7:.*Save it as UTF-8");
  }

  @Test
  void aMapThatIsCutOffAnywhereGetsOneFault() {
    for (int end = 0; end < MAP.strip().length(); end++) {
      assertThat(MapFiles.whole(MAP.substring(0, end)).fault()).contains("definition-syntax");
    }
  }

  @Test
  void aWrongValueIsNamed() {
    assertThat(MapFiles.whole(MAP.replace("3.5", "3,5")).fault())
        .isEqualTo(
            "7:62 definition-value The \"x\" of this object must be a number between -1e8 and 1e8, but is \"3,5\".");
    assertThat(MapFiles.whole(MAP.replace("3.5", "NaN")).fault()).contains("\"NaN\"");
    assertThat(MapFiles.whole(MAP.replace("#102030", "red")).fault()).contains("a colour such as");
    assertThat(MapFiles.json("\"layers\": [{\"type\": \"TileLayer\"}]").fault())
        .contains("must be tilelayer, objectgroup");
    assertThat(MapFiles.whole("<map/>").fault()).contains("must be 1 or more, but is missing");
    assertThat(MapFiles.whole("<tileset/>").fault()).contains("should be a Tiled map");
  }

  @Test
  void eachMissingFileIsReportedOnceWhereItIsNamed() {
    assertThat(
            MapFiles.xml(
                    """
                    <tileset firstgid="1" source="../art/gone.tsx"/>
                    <objectgroup><object template="t.tx"/><object template="t.tx"/></objectgroup>""")
                .faults())
        .containsExactly(
            "2:49 definition-value The tileset \"../art/gone.tsx\" is missing: the resources have no art/gone.tsx. Add it, or correct the path.",
            "3:39 definition-value The template \"t.tx\" is missing: the resources have no maps/t.tx. Add it, or correct the path.");
  }

  @Test
  void aFaultInAnotherFileHasThatFilesLine() {
    assertThat(
            MapFiles.objects("<object template='t.tx'/>")
                .with("maps/t.tx", "<template>\n<tileset firstgid='1' source='s.tsx'/></template>")
                .with("maps/s.tsx", "<tileset>\n\n<tile id='x'/></tileset>")
                .fault())
        .containsMatch("^2:39 .* maps/t.tx:2:39: .* maps/s.tsx:3:15: The \"id\" of this tile");
  }

  @Test
  void noPathLeadsOutOfTheResources() {
    for (String path :
        List.of(
            "../../a.tsx",
            "x/../../../maps/a.tsx",
            "..\\..\\a.tsx",
            "/a.tsx",
            "C:/a.tsx",
            "file:a.tsx")) {
      MapFiles files = MapFiles.xml("<tileset firstgid='1' source='" + path + "'/>");

      assertThat(files.fault()).contains("outside the resources");
      assertThat(files.opened).isEmpty();
    }
  }

  @Test
  void aFileThatNamesItselfEnds() {
    assertThat(MapFiles.xml("<tileset firstgid='1' source='a.tmx'/>").fault())
        .contains("should be a Tiled tileset");
  }

  @Test
  void inheritanceCannotFillTheHeap() {
    String many =
        IntStream.range(0, 2000).mapToObj(i -> "<property name='p" + i + "'/>").collect(joining());

    assertThat(
            MapFiles.objects("<object template='t.tx'/>".repeat(2000))
                .with(
                    "maps/t.tx",
                    "<template><object><properties>" + many + "</properties></object></template>")
                .fault())
        .contains("definition-limit");
  }
}
