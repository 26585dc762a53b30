package dev.sceneflow.runtime.spi;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.runtime.internal.places.Places;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.internal.stack.StartHolder;
import dev.sceneflow.runtime.save.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's bindings, the table that they add up to, and where the game starts. */
@SuppressWarnings("exports")
public final class Wiring extends StartHolder {
  private final Map<String, SceneBinding<?>> scenes;
  private final List<GroupBinding<?>> groups;
  private final List<LayerBinding<?>> layers;
  private final TransitionTable table;
  private final GlobalRequests globalRequests;

  private Wiring(Builder builder) {
    super(StackDescription.EMPTY, null);
    List<SceneInfo> sceneInfos = new ArrayList<>();
    List<GroupInfo> groupInfos = new ArrayList<>();
    List<TransitionInfo> transitions = new ArrayList<>(builder.globals);
    scenes = new HashMap<>();
    for (SceneBinding<?> scene : builder.scenes) {
      scenes.put(scene.info().name(), scene);
      sceneInfos.add(scene.info());
      transitions.addAll(scene.transitions());
    }
    groups = List.copyOf(builder.groups);
    for (GroupBinding<?> group : groups) {
      groupInfos.add(group.info());
    }
    table = TransitionTable.of(sceneInfos, groupInfos, builder.layers.keySet(), transitions);
    List<LayerBinding<?>> bottomFirst = new ArrayList<>();
    for (LayerInfo layer : table.layers()) {
      bottomFirst.add(requireNonNull(builder.layers.get(layer)));
    }
    layers = List.copyOf(bottomFirst);
    globalRequests = builder.globalRequests;
    PlaceMap.putBehind(table, () -> Places.mapOf(this));
  }

  private Wiring(Wiring original, StackDescription chosenStart, @Nullable Snapshot save) {
    super(chosenStart, save);
    scenes = original.scenes;
    groups = original.groups;
    layers = original.layers;
    table = original.table;
    globalRequests = original.globalRequests;
  }

  /** Starts wiring a game whose {@code GlobalNavigator} sends to {@code globalRequests}. */
  public static Builder builder(GlobalRequests globalRequests) {
    return new Builder(globalRequests);
  }

  /**
   * The same game, starting at the scene whose class has this canonical name. A scene beneath it
   * that an earlier call named gets the arguments of that call.
   */
  public Wiring startAt(String scene, @Nullable Object... arguments) {
    return new Wiring(
        this, StackDescription.chosenIn(this).then(table.scene(scene).name(), arguments), null);
  }

  /** The same game, starting with the stack of a snapshot. */
  public Wiring startFrom(Snapshot snapshot) {
    return new Wiring(this, StackDescription.EMPTY, requireNonNull(snapshot));
  }

  /** The flow. */
  public TransitionTable table() {
    return table;
  }

  /** The binding of the scene whose class has this canonical name. */
  public SceneBinding<?> scene(String name) {
    return requireNonNull(scenes.get(table.scene(name).name()));
  }

  /** The groups' bindings. */
  public List<GroupBinding<?>> groups() {
    return groups;
  }

  /** The layers' bindings, in the table's order. */
  public List<LayerBinding<?>> layers() {
    return layers;
  }

  /** Where the {@code GlobalNavigator} sends. */
  public GlobalRequests globalRequests() {
    return globalRequests;
  }

  /**
   * What {@link #startAt} last chose in place of the initial scene.
   *
   * @deprecated An internal of the runtime, which leaves out the scenes beneath.
   */
  @Deprecated
  public Optional<Start> start() {
    return StackDescription.chosenIn(this)
        .top()
        .map(top -> new Start(top.scene(), top.arguments()));
  }

  /**
   * A scene to start at.
   *
   * @param scene the canonical name of its class
   * @param arguments its arguments, in order
   * @deprecated As is {@link Wiring#start}.
   */
  @Deprecated
  public record Start(String scene, List<@Nullable Object> arguments) {}

  /** Collects a {@link Wiring}. */
  public static final class Builder {
    private final List<SceneBinding<?>> scenes = new ArrayList<>();
    private final List<GroupBinding<?>> groups = new ArrayList<>();
    private final Map<LayerInfo, LayerBinding<?>> layers = new HashMap<>();
    private final List<TransitionInfo> globals = new ArrayList<>();
    private final GlobalRequests globalRequests;

    private Builder(GlobalRequests globalRequests) {
      this.globalRequests = globalRequests;
    }

    /** Adds a scene. */
    public Builder scene(SceneBinding<?> scene) {
      scenes.add(scene);
      return this;
    }

    /** Adds a group. */
    public Builder group(GroupBinding<?> group) {
      groups.add(group);
      return this;
    }

    /** Adds a layer. */
    public Builder layer(LayerBinding<?> layer) {
      layers.put(layer.info(), layer);
      return this;
    }

    /** Adds a global transition. */
    public Builder global(TransitionInfo transition) {
      globals.add(transition);
      return this;
    }

    /** Returns what was collected. */
    public Wiring build() {
      return new Wiring(this);
    }
  }
}
