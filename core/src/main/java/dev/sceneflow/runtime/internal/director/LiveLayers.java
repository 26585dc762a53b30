package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.internal.input.InputRouter;
import dev.sceneflow.runtime.internal.input.LayerInput;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.LayerBinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The layers that are alive. */
final class LiveLayers {
  /** Bottom first: those of groups, and then the game-wide ones. */
  private final List<LiveLayer> layers = new ArrayList<>();

  /** The layers of the flow, in that same order. */
  private final List<LayerBinding<?>> bindings = new ArrayList<>();

  private final VisitFactory factory;
  private final InputRouter input;
  private final Supplier<Loading> loading;

  /** Those that have thrown since the last change that was not to the failure scene. */
  private final Set<Class<?>> sidelined = new HashSet<>();

  private boolean awake;

  LiveLayers(
      List<LayerBinding<?>> inOrder,
      VisitFactory factory,
      InputRouter input,
      Supplier<Loading> loading) {
    int ofGroups = 0;
    for (LayerBinding<?> binding : inOrder) {
      bindings.add(binding.info().group().isPresent() ? ofGroups++ : bindings.size(), binding);
    }
    this.factory = factory;
    this.input = input;
    this.loading = loading;
  }

  /** Bottom first, and not to be changed. */
  List<LiveLayer> all() {
    return layers;
  }

  /** Those that frames drive, top first. */
  List<FrameHooks<?>> running() {
    List<FrameHooks<?>> running = new ArrayList<>();
    for (LiveLayer layer : layers) {
      if (!layer.isMuted()) {
        running.add(0, layer.hooks());
      }
    }
    return running;
  }

  /** Loads the game-wide layers, and gives those that failed another chance. */
  void wake() {
    if (!awake) {
      awake = true;
      sidelined.clear();
      for (LiveLayer layer : layers) {
        layer.setMuted(false);
        layer.hooks().fitWindow();
      }
      loadGameWide();
    }
  }

  /** Loads those that are neither alive nor sidelined. */
  void loadGameWide() {
    load(null, new ArrayList<>());
  }

  /** Keeps a game-wide layer that threw from taking the failure scene down too. */
  void sideline(Class<?> culprit) {
    awake = false;
    sidelined.add(culprit);
    end(layer -> !layer.lifetime().isLoaded());
    for (LiveLayer layer : layers) {
      layer.setMuted(layer.isMuted() || layer.lifetime().type() == culprit);
    }
  }

  /**
   * Loads the layers of a group, or with null the game-wide ones, and adds them to {@code around}.
   */
  void load(@Nullable GroupBinding<?> group, List<Lifetime<?>> around) {
    Optional<String> name = Optional.ofNullable(group).map(live -> live.info().name());
    int index = 0;
    for (LayerBinding<?> binding : bindings) {
      boolean alive =
          index < layers.size() && layers.get(index).lifetime().type() == binding.type();
      if (binding.info().group().equals(name)
          && (alive || group != null || !sidelined.contains(binding.type()))) {
        if (!alive) {
          load(binding, group == null ? null : group.type(), index, List.copyOf(around));
          alive = true;
        }
        around.add(layers.get(index).lifetime());
      }
      index += alive ? 1 : 0;
    }
  }

  /** Like {@link #load}, but loads none. */
  void addLive(@Nullable Class<?> group, List<Lifetime<?>> around) {
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).group() == group) {
        around.add(layers.get(i).lifetime());
      }
    }
  }

  /** Ends some, top first. */
  void end(Predicate<LiveLayer> which) {
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (which.test(layers.get(i))) {
        // Still listed, so that a snapshot in its @OnUnload has it.
        layers.get(i).lifetime().end();
        layers.remove(i);
      }
    }
  }

  private void load(
      LayerBinding<?> binding, @Nullable Class<?> group, int index, List<Lifetime<?>> around) {
    FrameHooks<?> hooks = factory.frameHooks(binding, around, loading.get());
    // Listed first, so that its scope is closed even if it fails to load.
    layers.add(index, new LiveLayer(group, hooks, new LayerInput(input)));
    Lifetime<?> layer = hooks.lifetime();
    layer.construct(layer);
    layer.load(layer);
    hooks.fitWindow();
  }
}
