package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.runtime.internal.places.TestMaps.layer;
import static dev.sceneflow.runtime.internal.places.TestMaps.sheet;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.runtime.world.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TiledPlaceTest {
  private static final String SLOPE =
      "<tile id='1'><objectgroup><object><polygon points='0,0 8,0 0,16'/></object></objectgroup></tile>";

  @Test
  void aSolidLayerBlocksJustItsCells() {
    Random random = new Random(3);
    long[] cells = random.longs(20 * 15, 0, 2).toArray();
    SceneState state =
        TestMaps.state(
            sheet("")
                + layer("name='Ground'", 1, 1)
                + layer("name='walls' offsetx='-8'", 20, cells));

    for (int i = 0; i < cells.length; i++) {
      assertThat(state.isSolid(i % 20 * 16, i / 20 * 16 + 8)).isEqualTo(cells[i] != 0);
    }
  }

  @Test
  void aWalkerSlidesAlongAWallOfSeveralBoxes() {
    SceneState state = TestMaps.state(sheet("") + layer("name='Walls'", 4, 0, 1, 0, 0, 1, 1, 1, 1));
    Entity hero = state.spawn("hero", 4, 40).radius(4);

    for (int i = 0; i < 25; i++) {
      hero.walk(2, -1);
    }

    assertThat(hero.x()).isWithin(0.1f).of(54);
    assertThat(hero.y()).isWithin(0.1f).of(36);
  }

  @Test
  void aTileBlocksByItsCollisionShapesWhichFlipWithIt() {
    SceneState state =
        TestMaps.state(
            sheet(SLOPE) + layer("name='Walls'", 4, 2, 0x80000002L, 0x40000002L, 0x20000002L));

    assertThat(solidIn(state, 0)).containsExactly("5,1", "1,11", "1,5");
    assertThat(solidIn(state, 16)).containsExactly("11,1", "15,11", "15,5");
    assertThat(solidIn(state, 32)).containsExactly("5,15", "1,11", "1,5");
    assertThat(solidIn(state, 48)).containsExactly("5,1", "11,1", "1,5");
  }

  @Test
  void aTileObjectsCollisionShapesGrowAndTurnWithIt() {
    SceneState state =
        TestMaps.state(
            sheet(SLOPE)
                + "<objectgroup name='Walls'><object gid='2' width='160' height='160' rotation='90'/></objectgroup>");

    assertThat(List.of(state.isSolid(150, 60), state.isSolid(10, 60), state.isSolid(150, 90)))
        .containsExactly(true, false, false)
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <object x='100' y='-50' width='9' height='100'/>                               | 100
          <object x='100' y='-50' width='0' height='100'/>                               | 99.5
          <object x='100' y='-20' width='40' height='40'><ellipse/></object>             | 100
          <object x='100' y='-90' width='40' height='180'><capsule/></object>            | 100
          <object x='100' y='-50'><polyline points='0,0 0,100 -50,100'/></object>        | 99.5
          <object><polygon points='50,-40 140,-40 140,40 50,40 100,9 100,-9'/></object>  | 100
          """)
  void everyShapeStopsAWalkHoweverLong(String object, float edge) {
    SceneState state = TestMaps.state("<objectgroup name='Walls'>" + object + "</objectgroup>");

    for (float radius : new float[] {0, 3}) {
      for (float far : new float[] {150, 100_000}) {
        Entity hero = state.spawn("hero", 0, 0).radius(radius);

        assertThat(hero.walk(far, 0)).isFalse();
        assertThat(hero.x()).isWithin(0.25f).of(edge - radius);
        assertThat(hero.walk(-5, 0)).isTrue();
      }
    }
  }

  @Test
  void aNamedSolidCanBeOpenedAndAnEntityInsideOneCanWalkOut() {
    SceneState state =
        TestMaps.state(
            "<objectgroup name='Walls'><object name='rock' width='40' height='40'><ellipse/></object></objectgroup>");

    assertThat(List.of(state.isSolid(2, 2), state.isSolid(20, 2)))
        .containsExactly(false, true)
        .inOrder();
    assertThat(state.spawn("hero", 30, 20).radius(2).walk(30, 0)).isTrue();
    state.setEnabled(state.definition().box("rock"), false);
    assertThat(state.isSolid(20, 2)).isFalse();
  }

  @Test
  void aTriggerHasItsObjectsShape() {
    Trigger pond =
        TestMaps.state(
                "<objectgroup><object name='pond' type='zone'><polygon points='0,0 40,0 0,40'/></object></objectgroup>")
            .definition()
            .trigger("pond");

    assertThat(List.of(pond.contains(5, 5), pond.contains(30, 30)))
        .containsExactly(true, false)
        .inOrder();
    assertThat(pond.transition()).isEmpty();
  }

  @Test
  void theDefinitionOffersItsFileItsLayersAndItsObjects() {
    LiveState state =
        TestMaps.state(
            "width='2' height='1' backgroundcolor='#102030'",
            sheet(
                    "<tile id='2' type='water'><properties><property name='depth' value='4'/></properties></tile>")
                + layer("name='Ground'", 2, 1, 0x80000003L)
                + """
                <objectgroup name="People" offsety="100">
                 <object id="7" name="guard" x="10"><polyline points="0,0 5,6"/></object>
                 <object id="8" name="guard" width="4" height="6"/>
                </objectgroup>""");
    TileMap map = state.definition().tileMap().orElseThrow();
    TileMap.TileLayer ground = map.layer("ground");

    assertThat(state.definition().file()).isEqualTo("maps/a.tmx");
    assertThat(map.background()).isEqualTo(Color.rgb(0x102030));
    assertThat(List.of(map.columns(), ground.tileId(1, 0), ground.flips(1, 0), ground.tileId(2, 0)))
        .containsExactly(2, 3, 1 << 31, 0)
        .inOrder();
    assertThat(map.tile(3).type() + map.tile(3).properties().getInt("depth")).isEqualTo("water4");
    assertThat(map.tile(1).properties().keys()).isEmpty();
    assertThat(map.object(7).points())
        .containsExactly(new Vector3f(10, 100, 0), new Vector3f(15, 106, 0));
    assertThat(state.entity(map.object(8).id()).position()).isEqualTo(new Vector3f(2, 103, 0));
    assertThat(assertThrows(NoSuchElementException.class, () -> map.layer("Grund")))
        .hasMessageThat()
        .endsWith("Did you mean \"Ground\"?");
    assertThat(TestPlaces.definition("{}").tileMap()).isEmpty();
  }

  /** Which of eight points near the edges of a cell are solid. */
  private static List<String> solidIn(SceneState state, int left) {
    List<String> solid = new ArrayList<>();
    for (int along : new int[] {5, 11}) {
      for (int edge : new int[] {1, 15}) {
        for (int[] point : new int[][] {{along, edge}, {edge, along}}) {
          if (state.isSolid(left + point[0], point[1])) {
            solid.add(point[0] + "," + point[1]);
          }
        }
      }
    }
    return solid;
  }

  @Test
  void anInfiniteMapReachesAsFarAsItsChunks() {
    TileMap map =
        TestMaps.state(
                "infinite='1'",
                "<layer><data encoding='csv'><chunk x='-4' y='-1' width='2' height='1'>0,7</chunk></data></layer><objectgroup><object id='9' name='well'/></objectgroup>")
            .definition()
            .tileMap()
            .orElseThrow();

    assertThat(List.of(map.firstColumn(), map.firstRow(), map.columns(), map.rows()))
        .containsExactly(-4, -1, 2, 1)
        .inOrder();
    assertThat(map.layers().get(0).tileId(-3, -1)).isEqualTo(7);
    assertThat(map.object("well").tiledId()).isEqualTo(9);
  }
}
