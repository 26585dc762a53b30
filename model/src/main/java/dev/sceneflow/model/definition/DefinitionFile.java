package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a definition file says, before it is checked against the flow.
 *
 * @param name the name to show, or empty
 */
public record DefinitionFile(
    String name,
    Value properties,
    List<ObjectEntry> objects,
    List<BoxEntry> staticGeometry,
    List<SurfaceEntry> walkableSurfaces,
    List<TriggerEntry> triggers) {

  /** A place with nothing in it. */
  public static DefinitionFile empty() {
    return new DefinitionFile(
        "", Value.emptyObject(Position.START), List.of(), List.of(), List.of(), List.of());
  }

  /** What an entrance may name. */
  public List<String> objectIds() {
    return objects.stream()
        .map(object -> object.labels().id())
        .filter(id -> !id.isEmpty())
        .collect(toImmutableList());
  }

  /** Two or three numbers. With two, z is 0. */
  public record Vector(float x, float y, float z, int length) {
    static final Vector ZERO = new Vector(0, 0, 0, 3);
  }

  /** What every entry may have. A missing id or type is empty. */
  public record Labels(String id, String type, Value properties) {}

  /** An entry of {@code objects}. */
  public record ObjectEntry(Labels labels, Vector position) {}

  /** An entry of {@code staticGeometry}. Its rotation is in degrees about each axis. */
  public record BoxEntry(Labels labels, Vector center, Vector size, Vector rotation) {}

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

  /** An entry of {@code triggers}. */
  public record TriggerEntry(BoxEntry box, @Nullable Value transition, Value arguments) {}
}
