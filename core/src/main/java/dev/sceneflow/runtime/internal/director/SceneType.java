package dev.sceneflow.runtime.internal.director;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scene class in one running game, with what each visit to it needs at hand. */
final class SceneType {
  private final SceneBinding<?> binding;
  private final List<GroupBinding<?>> groups;
  private final Function<TransitionInfo, Route> resolver;
  private final boolean navigable;
  private @Nullable Routes routes;
  private int visitsOnStack;

  SceneType(
      SceneBinding<?> binding,
      List<GroupBinding<?>> groups,
      Function<TransitionInfo, Route> resolver,
      boolean navigable) {
    this.binding = binding;
    this.groups = groups;
    this.resolver = resolver;
    this.navigable = navigable;
  }

  SceneBinding<?> binding() {
    return binding;
  }

  SceneInfo info() {
    return binding.info();
  }

  /** Outermost first. */
  List<GroupBinding<?>> groups() {
    return groups;
  }

  boolean isIn(Class<?> group) {
    for (int i = 0; i < groups.size(); i++) {
      if (groups.get(i).type() == group) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is in {@code group}, and that is {@code outer} or lies inside it. */
  boolean isInWithin(Class<?> group, Class<?> outer) {
    boolean inside = false;
    for (GroupBinding<?> each : groups) {
      inside |= each.type() == outer;
      if (each.type() == group) {
        return inside;
      }
    }
    return false;
  }

  /** Whether its code can ask to leave, by its own navigator or by the global one. */
  boolean isNavigable() {
    return navigable;
  }

  /** Off the game thread, the answer may be out of date. */
  boolean isOnStack() {
    return visitsOnStack > 0;
  }

  void countOnStack(int change) {
    visitsOnStack += change;
  }

  /** Put off until the first visit, or resolving one scene would resolve all that it reaches. */
  Routes routes() {
    if (routes == null) {
      routes =
          new Routes(
              info().name(),
              binding.transitions().stream().map(resolver).collect(toImmutableList()));
    }
    return routes;
  }
}
