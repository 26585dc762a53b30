package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.runtime.internal.places.TestMaps.layer;
import static dev.sceneflow.runtime.internal.places.TestMaps.sheet;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.tiled.TilePainter;
import dev.sceneflow.runtime.world.SceneState;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class TilePainterTest {
  private static final String BLINKING =
      "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='50'/></animation></tile>";

  private final List<String> loaded = new ArrayList<>();

  /** Every image is 64 by 64. */
  private final SceneScope scope =
      (SceneScope)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {SceneScope.class},
              (proxy, method, arguments) -> {
                loaded.add(Arrays.toString(arguments));
                return new CanvasImage(arguments[0].toString(), 64, 64, false);
              });

  private final SpriteLog canvas = new SpriteLog(64, 32);

  @Test
  void theDiagonalFlipComesFirst() {
    painter(
            sheet("")
                + layer("", 4, 6, 0x80000001L, 0x40000001L, 0x20000001L, 0xA0000001L, 0, 99, 0))
        .draw(canvas);

    assertThat(canvas.drawn)
        .containsExactly(
            "sheet 16,16 0,0-16,0",
            "sheet 0,0 32,0-16,0",
            "sheet 0,0 32,16-48,16",
            "sheet 0,0 48,0-48,16",
            "sheet 0,0 16,16-16,32")
        .inOrder();
  }

  @Test
  void aSheetMayHaveAMarginSpacingAndAnOffset() {
    String tileset =
        """
        <tileset firstgid="1" tilewidth="16" tileheight="24" margin="1" spacing="2">
         <tileoffset x="3" y="4"/><image source="../art/tall.png"/>
        </tileset>
        <tileset firstgid="50" tilewidth="16" tileheight="16"><image source="unused.png"/></tileset>""";

    painter(tileset + layer("offsetx='10' opacity='0.5' tintcolor='#ff0000'", 1, 5)).draw(canvas);

    assertThat(canvas.drawn).containsExactly("tall 19,27 13,-4-29,-4 0.5 #FFFF0000");
    assertThat(loaded).containsExactly("[art/tall.png]");
  }

  @Test
  void onlyWhatIsInViewIsDrawn() {
    long[] cells = new long[300 * 300];
    Arrays.fill(cells, 1);
    TilePainter painter = painter(sheet("") + layer("", 300, cells));

    canvas.scale(2, 2).translate(-1608, -3200);
    painter.draw(canvas);
    assertThat(canvas.drawn)
        .containsExactly("sheet 0,0 -16,0-16,0", "sheet 0,0 16,0-48,0", "sheet 0,0 48,0-80,0");

    canvas.drawn.clear();
    painter.draw(canvas.clip(1617, 3200, 4, 4));
    assertThat(canvas.drawn).containsExactly("sheet 0,0 16,0-48,0");
  }

  @Test
  void aLargeTileIsDrawnWhileItsCellIsOutOfView() {
    String tree = "<tileset firstgid='1'><tile id='7'><image source='tree.png'/></tile></tileset>";

    canvas.translate(-60, 0);
    painter(tree + layer("", 1, 0, 0, 0, 0, 8)).draw(canvas);

    assertThat(canvas.drawn).containsExactly("tree 0,0 -60,16-4,16");
  }

  @Test
  void anAnimationGoesRound() {
    TilePainter painter = painter(sheet(BLINKING) + layer("", 1, 1));

    for (float seconds : new float[] {0.099f, 0.001f, 0.049f, 0.001f}) {
      painter.update(seconds);
      painter.draw(canvas);
    }

    assertThat(canvas.drawn.stream().map(sprite -> sprite.substring(6, 8)).toList())
        .containsExactly("16", "32", "32", "16")
        .inOrder();
  }

  @Test
  void oneLayerOrGroupIsDrawnByName() {
    TilePainter painter =
        painter(
            sheet("")
                + layer("name='Ground'", 1, 1)
                + "<group name='Over'>"
                + layer("name='Roof'", 1, 2)
                + layer("name='Notes' visible='0'", 1, 3)
                + "</group>");

    assertThat(
            Stream.of("over", "Notes", "Cellar").map(name -> painter.draw(canvas, name)).toList())
        .containsExactly(true, true, false)
        .inOrder();
    painter.draw(canvas);

    assertThat(canvas.drawn.stream().map(sprite -> sprite.split(" ", -1)[1]).toList())
        .containsExactly("16,0", "32,0", "0,0", "16,0")
        .inOrder();
  }

  @Test
  void aTileObjectFollowsItsEntityAndIsSortedByIt() {
    SceneState state =
        TestMaps.state(
            sheet("")
                + """
                <objectgroup offsetx="1">
                 <object name="coin" gid="1" y="30"/><object name="key" gid="2" x="20" y="20" rotation="90"/>
                 <object gid="3" visible="0"/><object width="9" height="9"/>
                </objectgroup>
                <objectgroup name="Walls"><object gid="4" y="16"/></objectgroup>""");
    TilePainter painter = TilePainter.load(scope, state);
    String wall = "sheet 48,0 0,0-16,0";
    String key = "sheet 16,0 37,20-37,36";

    painter.draw(canvas);
    state.entity("coin").moveTo(8, 8);
    painter.draw(canvas);
    state.entity("key").remove();
    painter.draw(canvas);

    assertThat(canvas.drawn)
        .containsExactly(
            key,
            "sheet 0,0 1,14-17,14",
            wall,
            "sheet 0,0 0,0-16,0",
            key,
            wall,
            "sheet 0,0 0,0-16,0",
            wall)
        .inOrder();
  }

  @Test
  void anImageLayerRepeatsAndLagsByItsParallax() {
    canvas.translate(-1000, 0);
    painter("<imagelayer repeatx='1' parallaxx='0.5'><image source='sky.png'/></imagelayer>")
        .draw(canvas);

    // The view's centre is at 1032, so the layer is moved by 516.
    assertThat(canvas.drawn).containsExactly("sky 0,0 -36,0-28,0", "sky 0,0 28,0-92,0");
  }

  @Test
  void aHiddenLayersImageIsNeededOnlyToDrawThatLayer() {
    TilePainter painter =
        painter("<imagelayer name='Sketch' visible='0'><image source='../../x.png'/></imagelayer>");

    painter.draw(canvas);

    assertThrows(AssetException.class, () -> painter.draw(canvas, "Sketch"));
  }

  @Test
  void whatCannotBeDrawnSaysWhy() {
    SceneState hexagonal = TestMaps.state("orientation='hexagonal'", "");
    String outside = sheet("").replace("sheet.png", "../../sheet.png") + layer("", 1, 1);

    assertThat(
            assertThrows(
                UnsupportedOperationException.class, () -> TilePainter.load(scope, hexagonal)))
        .hasMessageThat()
        .containsMatch("not supported for maps/a.tmx.*hexagonal");
    assertThat(assertThrows(AssetException.class, () -> painter(outside)))
        .hasMessageThat()
        .contains("outside the resources");
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> TilePainter.load(scope, TestPlaces.state("{}"))))
        .hasMessageThat()
        .contains("no Tiled map");
  }

  @Test
  void aFrameAllocatesNothing() {
    TilePainter painter =
        painter(
            sheet(BLINKING)
                + layer("name='Ground'", 2, 1, 0xE0000002L)
                + "<objectgroup><object gid='1' y='16'/></objectgroup>");
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    canvas.notes = false;
    painter.draw(canvas, "Ground");
    painter.draw(canvas);

    long before = thread.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 1000; i++) {
      painter.update(0.016f);
      painter.draw(canvas, "Ground");
      painter.draw(canvas);
    }

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
  }

  private TilePainter painter(String body) {
    return TilePainter.load(scope, TestMaps.state(body));
  }
}
