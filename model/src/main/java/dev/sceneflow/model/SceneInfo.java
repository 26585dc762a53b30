package dev.sceneflow.model;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.internal.Names;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a scene declares about itself: a node of the flow. */
public final class SceneInfo {
  private final String name;
  private final @Nullable String title;
  private final boolean initial;
  private final boolean entry;
  private final boolean failure;
  private final boolean overlay;
  private final boolean updateBelow;
  private final boolean retain;
  private final boolean saved;
  private final boolean restores;
  private final @Nullable String group;
  private final @Nullable String definitions;
  private final @Nullable TiledMapsInfo tiledMaps;
  private final @Nullable String result;
  private final List<Argument> arguments;
  private final Set<Check> allowed;
  private final boolean takesNavigator;
  private final boolean takesGlobalNavigator;

  private SceneInfo(Builder builder) {
    name = builder.name;
    title = builder.title;
    initial = builder.initial;
    entry = builder.entry;
    failure = builder.failure;
    overlay = builder.overlay;
    updateBelow = builder.updateBelow;
    retain = builder.retain;
    saved = builder.saved;
    restores = builder.restores;
    group = builder.group;
    definitions = builder.definitions;
    tiledMaps = builder.tiledMaps;
    result = builder.result;
    arguments = builder.arguments;
    allowed = builder.allowed;
    takesNavigator = builder.takesNavigator;
    takesGlobalNavigator = builder.takesGlobalNavigator;
  }

  /** Starts describing the scene whose class has this canonical name. */
  public static Builder named(String name) {
    return new Builder(name);
  }

  /** The canonical name of the scene's class. */
  public String name() {
    return name;
  }

  /** The title for diagrams, if the scene has one. */
  public Optional<String> title() {
    return Optional.ofNullable(title);
  }

  /** Whether the game starts here. */
  public boolean initial() {
    return initial;
  }

  /** Whether this is another way to start. */
  public boolean entry() {
    return entry;
  }

  /** Whether this scene is shown when another throws. */
  public boolean failure() {
    return failure;
  }

  /** Whether the scene below stays drawn. */
  public boolean overlay() {
    return overlay;
  }

  /** Whether the scene below keeps being updated. */
  public boolean updateBelow() {
    return updateBelow;
  }

  /** Whether the scene stays loaded when left. */
  public boolean retain() {
    return retain;
  }

  /** Whether a snapshot can hold the scene. */
  public boolean saved() {
    return saved;
  }

  /** Whether its navigator can restore a snapshot. */
  public boolean restores() {
    return restores;
  }

  /** The name of the innermost group that the scene is a member of. */
  public Optional<String> group() {
    return Optional.ofNullable(group);
  }

  /** The resource folder of the scene's definitions. */
  public Optional<String> definitions() {
    return Optional.ofNullable(definitions);
  }

  /** How the Tiled maps among its definitions are read, if they are places. */
  public Optional<TiledMapsInfo> tiledMaps() {
    return Optional.ofNullable(tiledMaps);
  }

  /** The canonical name of the type that the scene can go back with. */
  public Optional<String> result() {
    return Optional.ofNullable(result);
  }

  /** What a caller passes on each visit, in order. */
  public List<Argument> arguments() {
    return arguments;
  }

  /** The checks whose findings are accepted on this scene, in no particular order. */
  public Set<Check> allowed() {
    return allowed;
  }

  /**
   * Whether its constructor asks for its navigator. Code that release 1.0 generated does not tell,
   * and counts as asking.
   */
  public boolean takesNavigator() {
    return takesNavigator;
  }

  /** Whether its constructor asks for the {@code GlobalNavigator}. */
  public boolean takesGlobalNavigator() {
    return takesGlobalNavigator;
  }

  /** The class's name without its package and enclosing classes. */
  public String simpleName() {
    return Names.simple(name);
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * One {@code @Arg} of a scene.
   *
   * @param name the parameter's name
   * @param type the parameter's type as source code, with qualified names
   */
  public record Argument(String name, String type) {}

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SceneInfo that
        && Objects.equals(name, that.name)
        && Objects.equals(title, that.title)
        && initial == that.initial
        && entry == that.entry
        && failure == that.failure
        && overlay == that.overlay
        && updateBelow == that.updateBelow
        && retain == that.retain
        && saved == that.saved
        && restores == that.restores
        && Objects.equals(group, that.group)
        && Objects.equals(definitions, that.definitions)
        && Objects.equals(tiledMaps, that.tiledMaps)
        && Objects.equals(result, that.result)
        && Objects.equals(arguments, that.arguments)
        && Objects.equals(allowed, that.allowed)
        && takesNavigator == that.takesNavigator
        && takesGlobalNavigator == that.takesGlobalNavigator;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Collects a {@link SceneInfo}. Each method sets the property of the same name. */
  public static final class Builder {
    private final String name;
    private @Nullable String title;
    private boolean initial;
    private boolean entry;
    private boolean failure;
    private boolean overlay;
    private boolean updateBelow;
    private boolean retain;
    private boolean saved;
    private boolean restores;
    private @Nullable String group;
    private @Nullable String definitions;
    private @Nullable TiledMapsInfo tiledMaps;
    private @Nullable String result;
    private List<Argument> arguments = List.of();
    private Set<Check> allowed = Set.of();
    private boolean takesNavigator = true;
    private boolean takesGlobalNavigator;

    private Builder(String name) {
      this.name = name;
    }

    /** Sets {@link SceneInfo#title}. */
    public Builder title(String title) {
      this.title = title;
      return this;
    }

    /** Sets {@link SceneInfo#initial}. */
    public Builder initial() {
      initial = true;
      return this;
    }

    /** Sets {@link SceneInfo#entry}. */
    public Builder entry() {
      entry = true;
      return this;
    }

    /** Sets {@link SceneInfo#failure}. */
    public Builder failure() {
      failure = true;
      return this;
    }

    /** Sets {@link SceneInfo#overlay}. */
    public Builder overlay() {
      overlay = true;
      return this;
    }

    /** Sets {@link SceneInfo#updateBelow}. */
    public Builder updateBelow() {
      updateBelow = true;
      return this;
    }

    /** Sets {@link SceneInfo#retain}. */
    public Builder retain() {
      retain = true;
      return this;
    }

    /** Sets {@link SceneInfo#saved}. */
    public Builder saved() {
      saved = true;
      return this;
    }

    /** Sets {@link SceneInfo#restores}. */
    public Builder restores() {
      restores = true;
      return this;
    }

    /** Sets {@link SceneInfo#group}. */
    public Builder group(String group) {
      this.group = group;
      return this;
    }

    /** Sets {@link SceneInfo#definitions}. */
    public Builder definitions(String definitions) {
      this.definitions = definitions;
      return this;
    }

    /** Sets {@link SceneInfo#tiledMaps}. */
    public Builder tiledMaps(TiledMapsInfo tiledMaps) {
      this.tiledMaps = tiledMaps;
      return this;
    }

    /** Sets {@link SceneInfo#result}. */
    public Builder result(String result) {
      this.result = result;
      return this;
    }

    /** Sets {@link SceneInfo#arguments}. */
    public Builder arguments(Argument... arguments) {
      this.arguments = List.of(arguments);
      return this;
    }

    /** Sets {@link SceneInfo#allowed}. */
    public Builder allowed(Check... checks) {
      allowed = Set.copyOf(List.of(checks));
      return this;
    }

    /** Sets {@link SceneInfo#takesNavigator}, which is true at first. */
    public Builder takesNavigator(boolean takes) {
      takesNavigator = takes;
      return this;
    }

    /** Sets {@link SceneInfo#takesGlobalNavigator}. */
    public Builder takesGlobalNavigator() {
      takesGlobalNavigator = true;
      return this;
    }

    /** Returns what was collected. */
    public SceneInfo build() {
      return new SceneInfo(this);
    }
  }
}
