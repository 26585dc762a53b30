package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.StringJoiner;

/**
 * Two pictures in four colours each, which show where a part has moved to. In reading order, the
 * old one's quarters are called a to d, and the new one's A to D.
 */
final class Quarters {
  static final String OLD = "aabb aabb ccdd ccdd";
  static final String NEW = "AABB AABB CCDD CCDD";

  private static final String NAMES = "abcdABCD.";
  private static final int[] COLORS = {
    0xF00000, 0xF08000, 0xF0F000, 0xF080C0, 0x0000F0, 0x00A0F0, 0x00A000, 0x404080, 0x000000
  };

  private Quarters() {}

  static void drawOld(Canvas canvas) {
    draw(canvas, 0);
  }

  static void drawNew(Canvas canvas) {
    draw(canvas, 4);
  }

  /**
   * Names four rows of four pixels: the outer ones on the very edge, the inner ones near the
   * centre. Black is a dot, and any other colour a question mark.
   */
  static String read(Screenshot picture) {
    StringJoiner rows = new StringJoiner(" ");
    for (int y : probes(picture.height())) {
      StringBuilder row = new StringBuilder();
      for (int x : probes(picture.width())) {
        row.append(name(picture, x, y));
      }
      rows.add(row);
    }
    return rows.toString();
  }

  private static int[] probes(int length) {
    return new int[] {0, length * 3 / 8, length * 5 / 8, length - 1};
  }

  private static char name(Screenshot picture, int x, int y) {
    for (int i = 0; i < COLORS.length; i++) {
      if (picture.has(x, y, COLORS[i])) {
        return NAMES.charAt(i);
      }
    }
    return '?';
  }

  private static void draw(Canvas canvas, int firstColor) {
    float width = canvas.width() / 2;
    float height = canvas.height() / 2;
    for (int row = 0; row < 2; row++) {
      for (int column = 0; column < 2; column++) {
        canvas.color(Color.rgb(COLORS[firstColor + 2 * row + column]));
        canvas.rect(column * width, row * height, width, height);
      }
    }
  }
}
