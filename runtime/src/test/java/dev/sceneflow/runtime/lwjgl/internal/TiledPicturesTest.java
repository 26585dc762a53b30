package dev.sceneflow.runtime.lwjgl.internal;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.tiled.TiledFormat;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.places.LiveState;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.tiled.TilePainter;
import dev.sceneflow.runtime.world.DefinitionKey;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds {@code TilePainter} to Tiled's own renderer, pixel by pixel. */
final class TiledPicturesTest extends WindowFixture {
  private static final int COLUMNS = 20;
  private static final int ROWS = 15;
  private static final String TILESETS =
      """
      <tileset firstgid="1" name="square" tilewidth="16" tileheight="16" margin="1" spacing="2">
       <image source="noise.png"/>
      </tileset>
      <tileset firstgid="101" name="tall" tilewidth="16" tileheight="40">
       <tileoffset x="3" y="-5"/><image source="noise.png" trans="ff00ff"/>
      </tileset>
      <tileset firstgid="201" name="centred" tilewidth="24" tileheight="12" objectalignment="center">
       <image source="noise.png"/>
      </tileset>
      <tileset firstgid="301" name="collection" tilewidth="80" tileheight="80">
       <tile id="7"><image source="noise.png" width="80" height="80"/></tile>
      </tileset>
      """;

  private final Random random = new Random(4);

  @TempDir Path folder;

  @Test
  void tileLayersLookAsInTiled() throws IOException {
    String layers =
        layer("", 1, 16, 1)
            + "<group opacity='0.5' tintcolor='#80ff80'>"
            + layer("", 201, 9, 6)
            + layer("visible='0'", 1, 16, 1)
            + "</group>"
            + layer("", 101, 10, 8);

    for (String order : List.of("right-down", "left-up")) {
      assertLooksAsInTiled("tiles-" + order, order, layers);
    }
  }

  @Test
  void objectsAndImagesLookAsInTiled() throws IOException {
    assertLooksAsInTiled(
        "objects",
        "right-down",
        """
        <imagelayer offsetx="30" offsety="20"><image source="noise.png" trans="ff00ff"/></imagelayer>
        <objectgroup>
         <object id="1" gid="308" x="120" y="150" width="80" height="80"/>
         <object id="2" gid="2147483650" x="150" y="90" width="48" height="32"/>
         <object id="3" gid="1073741926" x="200" y="180" width="32" height="80" rotation="90"/>
         <object id="4" gid="203" x="60" y="180" width="48" height="24" rotation="180"/>
         <object id="5" gid="4" x="10" y="230" visible="0"/>
        </objectgroup>
        """);
  }

  /** One cell in {@code rarity} has one of so many tiles, flipped in any of the eight ways. */
  private String layer(String attributes, int firstId, int tiles, int rarity) {
    String cells =
        IntStream.range(0, COLUMNS * ROWS)
            .map(i -> random.nextInt(8) << 29 | (firstId + random.nextInt(tiles)))
            .mapToObj(cell -> Integer.toUnsignedString(random.nextInt(rarity) == 0 ? cell : 0))
            .collect(joining(","));
    return "<layer width='%d' height='%d' %s><data encoding='csv'>%s</data></layer>"
        .formatted(COLUMNS, ROWS, attributes, cells);
  }

  private void assertLooksAsInTiled(String name, String order, String layers) throws IOException {
    Tools.require("tmxrasterizer");
    Path map =
        Files.writeString(
            folder.resolve("a.tmx"),
            "<map orientation='orthogonal' renderorder='%s' width='%d' height='%d' tilewidth='16' tileheight='16'>%s</map>"
                .formatted(order, COLUMNS, ROWS, TILESETS + layers));
    BufferedImage expected = drawnByTiled(map);
    TilePainter painter = painterOf(map);

    // The window shows a quarter of the map, so tiles that reach into the view count too.
    for (int quarter = 0; quarter < 4; quarter++) {
      int x = quarter % 2 * WIDTH;
      int y = quarter / 2 * HEIGHT;
      Screenshot picture =
          draw(
              canvas -> {
                canvas.clear(Color.BLACK);
                painter.draw(canvas.translate(-x, -y));
              });
      picture.save("tiled-" + name + "-" + quarter);
      int[] pixels = expected.getRGB(x, y, WIDTH, HEIGHT, null, 0, WIDTH);
      picture.assertSameAs(new Screenshot(WIDTH, HEIGHT, IntBuffer.wrap(pixels)));
    }
  }

  /** No two parts of it are alike, however they are flipped, and a third is magenta. */
  @BeforeEach
  void writeNoise() throws IOException {
    BufferedImage noise = new BufferedImage(80, 80, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 80 * 80; i++) {
      noise.setRGB(i % 80, i / 80, random.nextInt(3) == 0 ? 0xFF00FF : random.nextInt());
    }
    ImageIO.write(noise, "png", folder.resolve("noise.png").toFile());
  }

  private BufferedImage drawnByTiled(Path map) throws IOException {
    Path png = folder.resolve("tiled.png");
    List<String> command =
        List.of("tmxrasterizer", "-platform", "offscreen", "--no-smoothing", "" + map, "" + png);
    try (Program tiled = Program.start("", command)) {
      tiled.awaitSuccess();
    }
    return ImageIO.read(png.toFile());
  }

  private TilePainter painterOf(Path map) {
    if (director == null) {
      start();
    }
    TransitionTable table =
        TransitionTable.of(List.of(SceneInfo.named("World").build()), List.of(), List.of());
    PlaceFile file =
        new PlaceFile(
            new Key("a", "a.tmx"),
            new TiledFormat(new TiledMapsInfo(List.of(), List.of(), "")),
            new TriggerLinker(table, "World", target -> List.of()),
            null);
    PlaceFormat.Resources resources = PlaceFormat.Resources.around(map, "a.tmx");
    return TilePainter.load(
        top.scope(), new LiveState("World", file, file.read(map.toString(), resources)));
  }

  private record Key(String placeName, String resource) implements DefinitionKey {}
}
