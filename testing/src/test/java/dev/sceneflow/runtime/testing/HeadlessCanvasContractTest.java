package dev.sceneflow.runtime.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.support.CanvasContract;
import dev.sceneflow.runtime.support.Ink;
import java.nio.ByteBuffer;
import java.util.List;

final class HeadlessCanvasContractTest extends CanvasContract {
  private final HeadlessSurface surface = new HeadlessSurface();

  @Override
  protected Surface surface() {
    return surface;
  }

  /** This host reads no outlines, so every table can be the same map of Unicode characters. */
  @Override
  protected byte[] fontFile() {
    List<String> tables = List.of("cmap", "head", "hhea", "hmtx", "maxp", "CFF ");
    ByteBuffer file =
        ByteBuffer.allocate(120).putInt(0x00010000).putChar((char) tables.size()).position(12);
    tables.forEach(tag -> file.put(tag.getBytes(UTF_8)).putInt(0).putInt(108).putInt(12));
    return file.putInt(1).array();
  }

  /** The box around all that was drawn, in the colour of the last. */
  @Override
  protected Ink ink() {
    return surface.drawn().stream()
        .filter(drawn -> overBlack(drawn) != 0)
        .map(
            drawn ->
                box(
                    Math.round(drawn.x()),
                    Math.round(drawn.y()),
                    Math.round(drawn.x() + drawn.width()),
                    Math.round(drawn.y() + drawn.height()),
                    overBlack(drawn)))
        .reduce(
            (lower, upper) ->
                box(
                    Math.min(lower.left(), upper.left()),
                    Math.min(lower.top(), upper.top()),
                    Math.max(lower.right(), upper.right()),
                    Math.max(lower.bottom(), upper.bottom()),
                    upper.rgb()))
        .orElse(Ink.NONE);
  }

  private static Ink box(int left, int top, int right, int bottom, int rgb) {
    return new Ink(left, top, right, bottom, rgb, (right - left) * (bottom - top));
  }

  private static int overBlack(Drawn drawn) {
    int argb = drawn.color().argb();
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |= ((argb >> shift & 0xFF) * (argb >>> 24) / 255) << shift;
    }
    return rgb;
  }
}
