package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer that is no group.
 *
 * @param groups the names of the groups that it is in, the outermost first
 */
public record MapLayer(
    String name,
    List<String> groups,
    Position position,
    Style style,
    Value properties,
    Content content) {

  /** Whether it, or a group that it is in, has this name, whatever the case and separators. */
  public boolean answersTo(String wanted) {
    String folded = Spelling.fold(wanted);
    return Spelling.fold(name).equals(folded)
        || groups.stream().map(Spelling::fold).anyMatch(folded::equals);
  }

  /** The objects, if it is a layer of objects. */
  public List<MapObject> objects() {
    return content instanceof ObjectGroup group ? group.objects() : List.of();
  }

  /** What a layer holds. */
  public sealed interface Content permits TileGrid, ObjectGroup, Backdrop {}

  /**
   * Objects, in file order. Their positions include the layer's offset.
   *
   * @param topDown whether they are drawn in the order of their y, and not in that of the file
   */
  public record ObjectGroup(List<MapObject> objects, boolean topDown) implements Content {}

  /** The image of an image layer, if it has been given one. */
  public record Backdrop(@Nullable ImageReference image, boolean repeatX, boolean repeatY)
      implements Content {}

  /**
   * How a layer is shown, with what its groups pass down.
   *
   * @param tint as 0xAARRGGBB
   */
  public record Style(Point offset, Point parallax, double opacity, boolean visible, int tint) {
    static final Style PLAIN = new Style(Point.ZERO, new Point(1, 1), 1, true, -1);

    Style within(Style group) {
      int mixed = 0;
      for (int shift = 0; shift < 32; shift += 8) {
        mixed |= (((tint >>> shift) & 255) * ((group.tint >>> shift) & 255) / 255) << shift;
      }
      return new Style(
          offset.plus(group.offset),
          parallax.times(group.parallax),
          opacity * group.opacity,
          visible && group.visible,
          mixed);
    }
  }
}
