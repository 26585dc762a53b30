package dev.sceneflow.model;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A group of scenes. Its members name it in {@link SceneInfo#group}. */
public final class GroupInfo {
  private final String name;
  private final @Nullable String parent;
  private final boolean takesGlobalNavigator;

  private GroupInfo(String name, @Nullable String parent, boolean takesGlobalNavigator) {
    this.name = name;
    this.parent = parent;
    this.takesGlobalNavigator = takesGlobalNavigator;
  }

  /** Describes the outermost group whose class has this canonical name. */
  public static GroupInfo named(String name) {
    return new GroupInfo(name, null, false);
  }

  /** Returns this group as nested in {@code parent}. */
  public GroupInfo within(String parent) {
    return new GroupInfo(name, parent, takesGlobalNavigator);
  }

  /** Returns this group as one that {@link #takesGlobalNavigator}. */
  public GroupInfo withGlobalNavigator() {
    return new GroupInfo(name, parent, true);
  }

  /** The canonical name of the group's class. */
  public String name() {
    return name;
  }

  /** The name of the group that encloses this one. */
  public Optional<String> parent() {
    return Optional.ofNullable(parent);
  }

  /** Whether its constructor asks for the {@code GlobalNavigator}. */
  public boolean takesGlobalNavigator() {
    return takesGlobalNavigator;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GroupInfo that
        && name.equals(that.name)
        && Objects.equals(parent, that.parent)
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
