package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.spi.GroupBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The groups that are alive. */
final class LiveGroups {
  /** Oldest first, so a group comes after those that enclose it. */
  private final List<Lifetime<?>> groups = new ArrayList<>();

  private final Lifetimes lifetimes;
  private final LiveLayers layers;

  LiveGroups(Lifetimes lifetimes, LiveLayers layers) {
    this.layers = layers;
    this.lifetimes = lifetimes;
  }

  List<Lifetime<?>> all() {
    return groups;
  }

  /**
   * Loads those of a scene's groups that are not alive, each with its layers. Returns all that the
   * scene may ask for.
   */
  List<Lifetime<?>> enter(SceneType member) {
    List<Lifetime<?>> entered = new ArrayList<>();
    layers.addLive(null, entered);
    for (GroupBinding<?> binding : member.groups()) {
      Optional<Lifetime<?>> live =
          groups.stream().filter(group -> group.type() == binding.type()).findFirst();
      entered.add(live.orElseGet(() -> load(binding, List.copyOf(entered))));
      layers.load(binding, entered);
    }
    return entered;
  }

  /**
   * Ends those that are not {@code needed}, innermost first, each after {@code beforeEnd} and its
   * layers.
   */
  void leave(Predicate<Class<?>> needed, Consumer<Class<?>> beforeEnd) {
    for (int i = groups.size() - 1; i >= 0; i--) {
      Class<?> group = groups.get(i).type();
      if (!needed.test(group)) {
        beforeEnd.accept(group);
        layers.end(layer -> layer.group() == group);
        groups.remove(i).end();
      }
    }
  }

  private Lifetime<?> load(GroupBinding<?> binding, List<Lifetime<?>> enclosing) {
    Lifetime<?> group = lifetimes.begin(binding, enclosing, null);
    // Listed first, so that its scope is closed even if it fails to load.
    groups.add(group);
    group.construct(group);
    group.load(group);
    return group;
  }
}
