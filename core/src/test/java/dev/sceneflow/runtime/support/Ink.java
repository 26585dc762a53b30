package dev.sceneflow.runtime.support;

import dev.sceneflow.runtime.host.Surface;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/**
 * What a picture shows on its black ground.
 *
 * @param right the first column past it
 * @param bottom the first row past it
 * @param rgb the colour at its centre, as {@code 0xRRGGBB}
 * @param area how many pixels have that colour
 */
public record Ink(int left, int top, int right, int bottom, int rgb, int area) {
  public static final Ink NONE = new Ink(0, 0, 0, 0, 0, 0);

  static Ink of(Surface.Pixels picture) {
    int width = picture.width();
    int[] pixels =
        IntStream.range(0, width * picture.height())
            .map(i -> picture.argb().get(i) & 0xFFFFFF)
            .toArray();
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (int i = 0; i < pixels.length; i++) {
      if (!isNear(pixels[i], 0)) {
        columns.accept(i % width);
        rows.accept(i / width);
      }
    }
    if (rows.getCount() == 0) {
      return NONE;
    }
    int rgb =
        pixels[
            (rows.getMin() + rows.getMax()) / 2 * width
                + (columns.getMin() + columns.getMax()) / 2];
    int area = (int) IntStream.of(pixels).filter(pixel -> isNear(pixel, rgb)).count();
    return new Ink(
        columns.getMin(), rows.getMin(), columns.getMax() + 1, rows.getMax() + 1, rgb, area);
  }

  /** Whether two colours are the same, but for rounding. */
  static boolean isNear(int rgb, int other) {
    return IntStream.of(0, 8, 16)
        .allMatch(shift -> Math.abs((rgb >> shift & 0xFF) - (other >> shift & 0xFF)) <= 3);
  }
}
