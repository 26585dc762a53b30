package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.runtime.world.Box;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An oriented box, which can tell how far a point is from it. */
class LoadedBox extends LoadedPart implements Box {
  /** Its true shapes, if it is only the box around them. */
  final @Nullable Contours contours;

  private final int index;
  private final boolean rectangle;
  private final Vector3fc center;
  private final Vector3fc size;
  private final float angle;
  private final Matrix3f axes;
  private final Quaternionfc rotation;
  private final List<Vector3fc> corners;

  LoadedBox(String file, BoxEntry entry, int index) {
    super(file, entry.labels());
    this.index = index;
    contours = entry.contours().isEmpty() ? null : new Contours(entry.contours());
    rectangle = entry.size().length() == 2;
    center = toJoml(entry.center());
    size = toJoml(entry.size());
    angle = (float) Math.toRadians(entry.rotation().z());
    axes = axes(entry.rotation());
    rotation = axes.getNormalizedRotation(new Quaternionf());
    corners =
        IntStream.range(0, rectangle ? 4 : 8).mapToObj(this::corner).collect(toImmutableList());
  }

  /**
   * Turns about x, then y, then z. Rounded, so that a quarter turn leaves edges exactly in place.
   */
  private static Matrix3f axes(Vector degrees) {
    double[] exact =
        new Matrix3d()
            .rotationZYX(
                Math.toRadians(degrees.z()),
                Math.toRadians(degrees.y()),
                Math.toRadians(degrees.x()))
            .get(new double[9]);
    float[] rounded = new float[exact.length];
    for (int i = 0; i < exact.length; i++) {
      rounded[i] = Math.abs(exact[i]) < 1e-7 ? 0 : (float) exact[i];
    }
    return new Matrix3f().set(rounded);
  }

  private Vector3fc corner(int number) {
    int around = number % 4;
    Vector3f side =
        new Vector3f(
            around == 1 || around == 2 ? 1 : -1, around >= 2 ? 1 : -1, number >= 4 ? 1 : -1);
    return side.mul(size).mul(0.5f).mul(axes).add(center);
  }

  /** Its position in its list of the definition. */
  final int index() {
    return index;
  }

  final Bounds bounds() {
    return Bounds.around(corners, rectangle ? 2 : Bounds.NO_AXIS);
  }

  final float shortestSide() {
    return Math.min(Math.min(size.x(), size.y()), rectangle ? Float.MAX_VALUE : size.z());
  }

  /** How far a point is from the box's surface; negative inside. */
  final double distance(float x, float y, float z) {
    if (contours != null) {
      return contours.distance(x, y);
    }
    float dx = x - center.x();
    float dy = y - center.y();
    float dz = z - center.z();
    double pastX = Math.abs(dx * axes.m00 + dy * axes.m01 + dz * axes.m02) - size.x() / 2;
    double pastY = Math.abs(dx * axes.m10 + dy * axes.m11 + dz * axes.m12) - size.y() / 2;
    double pastZ =
        rectangle
            ? Double.NEGATIVE_INFINITY
            : Math.abs(dx * axes.m20 + dy * axes.m21 + dz * axes.m22) - size.z() / 2;
    double most = Math.max(pastX, Math.max(pastY, pastZ));
    return most <= 0
        ? most
        : Vector3d.length(Math.max(pastX, 0), Math.max(pastY, 0), Math.max(pastZ, 0));
  }

  /** The part of a vector that lies along one of the box's own axes. A rectangle has no third. */
  final double along(int axis, double x, double y, double z) {
    return rectangle && axis == 2
        ? 0
        : x * axes.get(axis, 0) + y * axes.get(axis, 1) + z * axes.get(axis, 2);
  }

  /** From the centre to the faces across one of its own axes. */
  final double halfSide(int axis) {
    return rectangle && axis == 2 ? Double.POSITIVE_INFINITY : size.get(axis) / 2.0;
  }

  /** The most that {@link #distance} can be off by, for a point within {@code reach} of the box. */
  final double rounding(float reach) {
    return 1e-5 * (size.x() + size.y() + size.z() + reach);
  }

  @Override
  public final Vector3fc center() {
    return center;
  }

  @Override
  public final Vector3fc size() {
    return size;
  }

  @Override
  public final Quaternionfc rotation() {
    return rotation;
  }

  @Override
  public final float angle() {
    return angle;
  }

  @Override
  public final List<Vector3fc> corners() {
    return corners;
  }

  @Override
  public final boolean contains(float x, float y) {
    return contains(x, y, 0);
  }

  @Override
  public final boolean contains(float x, float y, float z) {
    return distance(x, y, z) <= 0;
  }

  @Override
  public String toString() {
    return describe(this, "box");
  }
}
