package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.internal.scope.Scope;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.Visit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instance of a scene or a group, from its constructor to the closing of its scope. */
abstract class Occupant<T> implements Visit {
  final Context context;
  private final Binding<T> binding;

  /** The groups that enclose it, outermost first. */
  private final List<GroupVisit<?>> groups;

  private @Nullable T instance;
  private @Nullable Scope scope;
  private boolean loaded;

  Occupant(Binding<T> binding, List<GroupVisit<?>> groups, Context context) {
    this.binding = binding;
    this.groups = groups;
    this.context = context;
  }

  /** Null for a group. */
  abstract @Nullable Presentation makePresentation();

  @Override
  public final Scope scope() {
    if (scope == null) {
      scope = new Scope(binding, context.commons, makePresentation());
    }
    return scope;
  }

  @Override
  public final <G> G group(Class<G> type) {
    return type.cast(enclosing(type).instance());
  }

  final GroupVisit<?> enclosing(Class<?> type) {
    for (GroupVisit<?> group : groups) {
      if (group.type() == type) {
        return group;
      }
    }
    throw new IllegalArgumentException(
        type().getName() + " is not in the group " + type.getName() + ".");
  }

  final List<GroupVisit<?>> groups() {
    return groups;
  }

  final Class<T> type() {
    return binding.type();
  }

  final T instance() {
    return requireNonNull(instance);
  }

  final boolean isLoaded() {
    return loaded;
  }

  final @Nullable Scope scopeIfUsed() {
    return scope;
  }

  final void construct() {
    try {
      instance = binding.create(this);
    } catch (Throwable thrown) {
      throw failed("its constructor", thrown);
    }
  }

  final void load() {
    try {
      binding.load(instance(), this);
    } catch (Throwable thrown) {
      throw failed("@OnLoad", thrown);
    }
    loaded = true;
  }

  final void runJobs(long nanos) {
    if (scope != null) {
      try {
        scope.advance(nanos);
      } catch (Throwable thrown) {
        throw failed("a timer or background task", thrown);
      }
    }
  }

  /**
   * Calls a guard or a polled method. One that throws counts as false, since a request never
   * throws.
   */
  final boolean test(String method) {
    try {
      return binding.test(instance(), method);
    } catch (Throwable thrown) {
      failed(method + "()", thrown);
      return false;
    }
  }

  /** Unloads it if it loaded, and closes its scope either way. */
  final void release() {
    if (loaded) {
      loaded = false;
      try {
        binding.unload(instance());
      } catch (Throwable thrown) {
        failed("@OnUnload", thrown);
      }
    }
    if (scope != null) {
      scope.close(thrown -> failed("the closing of its scope", thrown));
    }
    instance = null;
  }

  final SceneFailure failed(String hook, Throwable thrown) {
    return context.failures.record(type(), hook, thrown);
  }
}
