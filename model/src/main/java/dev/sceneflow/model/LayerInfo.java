package dev.sceneflow.model;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A layer: a class that runs beside the scenes. */
public final class LayerInfo {
  private final String name;
  private final int order;
  private final @Nullable String group;
  private final boolean takesGlobalNavigator;

  private LayerInfo(String name, int order, @Nullable String group, boolean takesGlobalNavigator) {
    this.name = name;
    this.order = order;
    this.group = group;
    this.takesGlobalNavigator = takesGlobalNavigator;
  }

  /** Describes the game-wide layer whose class has this canonical name. */
  public static LayerInfo named(String name) {
    return new LayerInfo(name, 0, null, false);
  }

  /** Returns this layer with another {@link #order}. */
  public LayerInfo withOrder(int order) {
    return new LayerInfo(name, order, group, takesGlobalNavigator);
  }

  /** Returns this layer as one that lives with {@code group}. */
  public LayerInfo within(String group) {
    return new LayerInfo(name, order, group, takesGlobalNavigator);
  }

  /** Returns this layer as one that {@link #takesGlobalNavigator}. */
  public LayerInfo withGlobalNavigator() {
    return new LayerInfo(name, order, group, true);
  }

  /** The canonical name of the layer's class. */
  public String name() {
    return name;
  }

  /** Its place among the layers, with the highest on top. */
  public int order() {
    return order;
  }

  /** The name of the group that it lives with; empty if it is game-wide. */
  public Optional<String> group() {
    return Optional.ofNullable(group);
  }

  /** Whether its constructor asks for the {@code GlobalNavigator}. */
  public boolean takesGlobalNavigator() {
    return takesGlobalNavigator;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LayerInfo that
        && name.equals(that.name)
        && order == that.order
        && Objects.equals(group, that.group)
        && takesGlobalNavigator == that.takesGlobalNavigator;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
