package dev.sceneflow.runtime.graphics;

/**
 * An sRGB colour.
 *
 * @param argb the channels as {@code 0xAARRGGBB}, not premultiplied
 */
public record Color(int argb) {
  /** Opaque black. */
  public static final Color BLACK = rgb(0x000000);

  /** Opaque white. */
  public static final Color WHITE = rgb(0xFFFFFF);

  /** The opaque colour {@code 0xRRGGBB}. */
  public static Color rgb(int rgb) {
    return new Color(0xFF000000 | rgb);
  }

  /** This colour with another opacity, from 0 to 1. */
  public Color withAlpha(float alpha) {
    int channel = Math.round(Math.max(0, Math.min(1, alpha)) * 255);
    return new Color(channel << 24 | (argb & 0xFFFFFF));
  }

  /** Reads like {@code #FF336699}. */
  @Override
  public String toString() {
    return String.format("#%08X", argb);
  }
}
