package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.internal.scope.Scope;
import dev.sceneflow.runtime.internal.scope.Scopes;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.world.SceneState;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a scene or a group, from its constructor to the closing of its scope. As a {@link
 * Visit}, it supplies a group's constructor.
 */
final class Lifetime<T> implements Visit {
  private final Binding<T> binding;
  private final UserCode code;
  private final Scopes scopes;
  private final @Nullable Presentation presentation;

  /** The groups that enclose it. */
  private final List<Lifetime<?>> groups;

  private @Nullable T instance;

  /** Opened when first asked for, since many scenes own nothing. */
  private @Nullable Scope scope;

  private boolean loaded;
  private boolean ended;

  Lifetime(
      Binding<T> binding,
      UserCode code,
      Scopes scopes,
      @Nullable Presentation presentation,
      List<Lifetime<?>> groups) {
    this.binding = binding;
    this.code = code;
    this.scopes = scopes;
    this.presentation = presentation;
    this.groups = groups;
  }

  Class<T> type() {
    return binding.type();
  }

  UserCode code() {
    return code;
  }

  T instance() {
    return requireNonNull(instance);
  }

  /** Null before its constructor has returned, and after its end. */
  @Nullable T instanceIfMade() {
    return instance;
  }

  boolean isLoaded() {
    return loaded;
  }

  void construct(Visit visit) {
    code.run(Hook.CONSTRUCTOR, () -> instance = binding.create(visit));
    if (instance != null) {
      code.host().constructed(instance, code);
    }
  }

  void load(Visit visit) {
    code.run(Hook.LOAD, () -> binding.load(instance(), visit));
    loaded = true;
  }

  /** Runs the scope's timers, and delivers its results. */
  void advance(long nanos) {
    if (scope != null) {
      scope.advance(nanos);
    }
  }

  /** Calls a guard or a polled method, of its own or of a group that encloses it. */
  boolean test(Route.Test test) {
    return (test.group() == null ? this : enclosing(test.group())).testOwn(test);
  }

  /** Unloads it if it loaded, and closes its scope either way. */
  void end() {
    if (loaded) {
      loaded = false;
      code.attempt(Hook.UNLOAD, () -> binding.unload(instance()));
    }
    ended = true;
    if (scope != null) {
      scope.close(resource -> code.attempt(Hook.SCOPE, resource::close));
    }
    instance = null;
    code.end();
  }

  @Override
  public Scope scope() {
    if (scope == null) {
      scope = scopes.open(binding, code, presentation);
      if (ended) {
        scope.close(nothing -> {});
      }
    }
    return scope;
  }

  @Override
  public <G> G group(Class<G> type) {
    return type.cast(enclosing(type).instance());
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    throw groupHasNo("navigator");
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    throw groupHasNo("navigator");
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <A extends @Nullable Object> A argument(int index) {
    throw groupHasNo("arguments");
  }

  @Override
  public SceneFailure failure() {
    throw groupHasNo("failure");
  }

  @Override
  public SceneState state() {
    throw groupHasNo("state");
  }

  private boolean testOwn(Route.Test test) {
    return code.ask(
        test.hook(),
        this,
        test.method(),
        (self, method) -> self.binding.test(self.instance(), method));
  }

  private Lifetime<?> enclosing(Class<?> type) {
    for (int i = 0; i < groups.size(); i++) {
      if (groups.get(i).type() == type) {
        return groups.get(i);
      }
    }
    throw new IllegalArgumentException(
        type().getName() + " is not in the group " + type.getName() + ".");
  }

  private IllegalStateException groupHasNo(String what) {
    return new IllegalStateException(
        type().getName() + " is a group, and a group has no " + what + ".");
  }
}
