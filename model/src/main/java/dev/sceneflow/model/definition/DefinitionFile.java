package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.TiledMap;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a definition file says, before it is checked against the flow.
 *
 * @param name the name to show, or empty
 * @param tiles the rest of a place that was drawn in Tiled
 */
public record DefinitionFile(
    String name,
    Value properties,
    List<ObjectEntry> objects,
    List<BoxEntry> staticGeometry,
    List<SurfaceEntry> walkableSurfaces,
    List<TriggerEntry> triggers,
    @Nullable Tiles tiles) {

  /** A place with nothing in it. */
  public static DefinitionFile empty() {
    return new DefinitionFile(
        "", Value.emptyObject(Position.START), List.of(), List.of(), List.of(), List.of(), null);
  }

  /** What an entrance may name. The ids that were made up, with a #, and the aliases come last. */
  public List<String> objectIds() {
    return Stream.concat(
            objects.stream()
                .map(object -> object.labels().id())
                .sorted(Comparator.comparing(id -> id.contains("#"))),
            objects.stream().map(ObjectEntry::alias))
        .filter(id -> !id.isEmpty())
        .collect(toImmutableList());
  }

  /** Two or three numbers. With two, z is 0. */
  public record Vector(float x, float y, float z, int length) {
    static final Vector ZERO = new Vector(0, 0, 0, 3);
  }

  /** What every entry may have. A missing id or type is empty. */
  public record Labels(String id, String type, Value properties) {}

  /**
   * An entry of {@code objects}.
   *
   * @param alias what it answers to besides its id, or empty: Tiled's own id
   */
  public record ObjectEntry(Labels labels, Vector position, String alias) {}

  /**
   * An entry of {@code staticGeometry}.
   *
   * @param rotation in degrees about each axis
   * @param contours its true shapes, if it is only the box around them
   */
  public record BoxEntry(
      Labels labels, Vector center, Vector size, Vector rotation, List<Contour> contours) {}

  /** A flat polygon, or a line through its points if it is not closed. */
  public record Contour(List<Vector> points, boolean closed) {
    public static final float LINE_WIDTH = 1;
  }

  /** An entry of {@code walkableSurfaces}. */
  public record SurfaceEntry(Labels labels, List<Vector> points) {
    /** The axis that the surface faces most (0 for x, 2 for z), or -1 if it has no area. */
    public int facing() {
      // Twice the area of its shadow along each axis, summed over a fan of triangles.
      double x = 0;
      double y = 0;
      double z = 0;
      for (int i = 2; i < points.size(); i++) {
        double[] a = fromFirst(points.get(i - 1));
        double[] b = fromFirst(points.get(i));
        x += a[1] * b[2] - a[2] * b[1];
        y += a[2] * b[0] - a[0] * b[2];
        z += a[0] * b[1] - a[1] * b[0];
      }
      double most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
      if (most == 0) {
        return -1;
      }
      return most == Math.abs(z) ? 2 : most == Math.abs(y) ? 1 : 0;
    }

    private double[] fromFirst(Vector point) {
      Vector first = points.get(0);
      return new double[] {
        (double) point.x() - first.x(),
        (double) point.y() - first.y(),
        (double) point.z() - first.z()
      };
    }
  }

  /**
   * An entry of {@code triggers}.
   *
   * @param door how to find the arguments, if {@code arguments} is all of an object's properties
   */
  public record TriggerEntry(
      BoxEntry box, @Nullable Value transition, Value arguments, @Nullable DoorProperties door) {
    /** What starts a message about it. */
    String subject() {
      return door == null ? "" : door.subject();
    }
  }

  /** A map, and the id of each of its objects by Tiled's own. */
  public record Tiles(TiledMap map, Map<Integer, String> ids) {}
}
