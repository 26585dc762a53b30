package dev.sceneflow.runtime.internal;

/** What the window's canvas and the headless one both ask of a polygon. */
public final class Polygons {
  private Polygons() {}

  public static void requireWholeCorners(float[] coordinates) {
    if (coordinates.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A polygon needs an x and a y for each corner, but got "
              + coordinates.length
              + " numbers.");
    }
  }
}
