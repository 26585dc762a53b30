package dev.sceneflow.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.save.Stacks;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.SavedClass;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One game's saved classes, which it asks the bindings for when first needed. Safe on any thread.
 */
public final class SavedFlow {
  private final Wiring wiring;
  private @Nullable Index index;

  public SavedFlow(Wiring wiring) {
    this.wiring = wiring;
  }

  /** Null unless the class is {@code @Saved}. */
  @Nullable SavedClass of(Binding<?> binding) {
    return index().byType.get(binding.type());
  }

  /** The scenes, by each id that they have or had. */
  Map<String, SceneBinding<?>> scenes() {
    return index().scenes;
  }

  /** The same for the groups and the layers, of which either may have become the other. */
  Map<String, Binding<?>> shared() {
    return index().shared;
  }

  /** Whether a restore may leave out what has or had this id. */
  boolean mayLeaveOut(String id, @Nullable Binding<?> heir) {
    Set<String> dropped = index().dropped;
    return dropped.contains(id)
        || (heir != null && dropped.contains(requireNonNull(of(heir)).id()));
  }

  Stacks stacks() {
    return index().stacks;
  }

  private synchronized Index index() {
    if (index == null) {
      index = new Index(wiring);
    }
    return index;
  }

  private static final class Index {
    final Map<Class<?>, SavedClass> byType = new HashMap<>();
    final Map<String, SceneBinding<?>> scenes = new HashMap<>();
    final Map<String, Binding<?>> shared = new HashMap<>();
    final Set<String> dropped = new HashSet<>();
    final Stacks stacks;

    Index(Wiring wiring) {
      stacks = new Stacks(wiring.table());
      for (SceneInfo scene : wiring.table().scenes()) {
        SceneBinding<?> binding = wiring.scene(scene.name());
        add(binding, scenes);
        dropped.addAll(binding.dropped());
      }
      wiring.groups().forEach(group -> add(group, shared));
      wiring.layers().forEach(layer -> add(layer, shared));
    }

    private <B extends Binding<?>> void add(B binding, Map<String, ? super B> byId) {
      SavedClass saved = binding.saved();
      if (saved != null) {
        byType.put(binding.type(), saved);
        byId.put(saved.id(), binding);
        saved.was().forEach(id -> byId.put(id, binding));
      }
    }
  }
}
