package dev.sceneflow.forage;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;

/** The rules, in tiles, with y pointing up. */
final class Meadow {
  static final int WIDTH = 20;
  static final int HEIGHT = 12;

  private static final float SPEED = 6;
  private static final float RADIUS = 0.35f;
  private static final List<String> ROWS =
      List.of(
          "####################",
          "#..................#",
          "#..o....##......o..#",
          "#.......##.........#",
          "#..................#",
          "#...##........###..#",
          "#...##.............#",
          "#..................#",
          "#..........##......#",
          "#..o.......##...o..#",
          "#..................#",
          "####################");

  final Vector2 hedgehog = new Vector2(9.5f, 5.5f);
  final List<Vector2> berries = new ArrayList<>();

  Meadow() {
    for (int x = 0; x < WIDTH; x++) {
      for (int y = 0; y < HEIGHT; y++) {
        if (tile(x, y) == 'o') {
          berries.add(new Vector2(x + 0.5f, y + 0.5f));
        }
      }
    }
  }

  static boolean isHedge(float x, float y) {
    return tile((int) x, (int) y) == '#';
  }

  /** Slides along hedges, and eats what it comes to. */
  void walk(Vector2 heading, float seconds) {
    moveBy(heading.x * SPEED * seconds, 0);
    moveBy(0, heading.y * SPEED * seconds);
    berries.removeIf(berry -> berry.dst(hedgehog) < 2 * RADIUS);
  }

  private void moveBy(float across, float up) {
    float x = hedgehog.x + across;
    float y = hedgehog.y + up;
    if (!isHedge(x - RADIUS, y - RADIUS)
        && !isHedge(x + RADIUS, y - RADIUS)
        && !isHedge(x - RADIUS, y + RADIUS)
        && !isHedge(x + RADIUS, y + RADIUS)) {
      hedgehog.set(x, y);
    }
  }

  private static char tile(int x, int y) {
    return ROWS.get(HEIGHT - 1 - y).charAt(x);
  }
}
