package dev.sceneflow.runtime.devtools.layout;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Line;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Point;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class FlowLayoutTest {
  @Test
  void anyFlowOfAGamesSizeIsDrawnWholeWithNoLineThroughATile() {
    for (int seed = 0; seed < 100; seed++) {
      TransitionTable table = randomFlow(seed, 1 + seed % 20, seed % 60);
      FlowLayout layout = layOut(table);

      assertSound(table, layout);
      assertThat(layOut(table)).isEqualTo(layout);
      for (Line line : layout.lines()) {
        assertThat(line.routed()).isTrue();
        for (Tile tile : layout.tiles().values()) {
          assertThat(line.path().stream().filter(point -> depth(point, tile) > 0.01f).toList())
              .isEmpty();
        }
      }
    }
  }

  @Test
  void hundredsOfScenesMakeASquarishPictureWhoseLongestLinesAreNotRouted() {
    TransitionTable table = randomFlow(1, 500, 1500);
    FlowLayout layout = layOut(table);

    assertSound(table, layout);
    assertThat(layout.width() / layout.height()).isLessThan(3);
    assertThat(layout.lines().stream().map(Line::routed).distinct().toList())
        .containsExactly(true, false);
  }

  @Test
  void aChainIsOneStraightColumnFromTheStartDown() {
    FlowLayout layout = layOut(flow(3, 0, 1, 1, 2, 2, 1));

    assertThat(layout.tiles().values().stream().map(Tile::x).distinct().toList()).hasSize(1);
    assertThat(layout.tiles().values().stream().map(Tile::y).toList()).isInStrictOrder();
  }

  @Test
  void aRowIsReorderedToUncrossItsLines() {
    // As declared, 1 is left of 2 and 3, and its line to 4 would cross that from 2 to 5.
    Map<String, Tile> tiles = layOut(flow(6, 0, 1, 0, 2, 0, 3, 1, 4, 2, 5, 3, 4)).tiles();

    float other = tiles.get("S2").x();
    assertThat(tiles.get("S1").x() < other).isEqualTo(tiles.get("S3").x() < other);
  }

  private static void assertSound(TransitionTable table, FlowLayout layout) {
    List<Tile> tiles = List.copyOf(layout.tiles().values());
    assertThat(tiles).hasSize(table.scenes().size());
    for (Tile tile : tiles) {
      assertThat(Math.min(tile.x(), tile.y())).isAtLeast(0);
      assertThat(tile.x() + tile.width()).isAtMost(layout.width());
      assertThat(tile.y() + tile.height()).isAtMost(layout.height());
      assertThat(
              tiles.stream()
                  .filter(
                      other ->
                          other.y() == tile.y() && Math.abs(other.x() - tile.x()) < tile.width())
                  .toList())
          .containsExactly(tile);
    }
    assertThat(layout.lines().stream().flatMap(line -> line.transitions().stream()).toList())
        .containsExactlyElementsIn(table.transitions());
    for (Line line : layout.lines()) {
      Point tip = line.path().get(line.path().size() - 1);
      assertThat(depth(tip, layout.tiles().get(line.to()))).isWithin(0.01f).of(0);
      assertThat(line.head(8)[2]).isFinite();
    }
  }

  /** How far inside the tile a point is; negative if it is outside. */
  private static float depth(Point point, Tile tile) {
    return Math.min(
        tile.width() / 2 - Math.abs(point.x() - tile.centerX()),
        tile.height() / 2 - Math.abs(point.y() - tile.centerY()));
  }

  private static FlowLayout layOut(TransitionTable table) {
    return FlowLayout.of(table, 120, 40, 40);
  }

  private static TransitionTable randomFlow(long seed, int scenes, int transitions) {
    return flow(scenes, new Random(seed).ints(2L * transitions, 0, scenes).toArray());
  }

  /** Each two numbers are a transition. */
  private static TransitionTable flow(int count, int... ends) {
    List<SceneInfo> scenes = new ArrayList<>(List.of(SceneInfo.named("S0").initial().build()));
    IntStream.range(1, count).forEach(i -> scenes.add(SceneInfo.named("S" + i).build()));
    List<TransitionInfo> transitions = new ArrayList<>();
    for (int i = 0; i < ends.length; i += 2) {
      transitions.add(TransitionInfo.replace("S" + ends[i], "t" + i, "S" + ends[i + 1]).build());
    }
    return TransitionTable.of(scenes, List.of(), transitions);
  }
}
