package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.save.SnapshotDraft;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.internal.scope.Scope;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.world.SceneState;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a scene, a group or a layer, from its constructor to the closing of its scope. As
 * a {@link Visit}, it supplies the constructor of a group or a layer.
 */
final class Lifetime<T> implements Visit {
  private final Binding<T> binding;
  private final UserCode code;
  private final Lifetimes game;
  private final @Nullable Presentation presentation;

  /** The groups that enclose it, and the layers that loaded with or before those. */
  private final List<Lifetime<?>> around;

  private @Nullable T instance;

  /** Opened when first asked for, since many scenes own nothing. */
  private @Nullable Scope scope;

  private boolean loaded;
  private boolean ended;
  private boolean knownFocused = true;
  private boolean knownSuspended;

  Lifetime(
      Binding<T> binding,
      UserCode code,
      Lifetimes game,
      @Nullable Presentation presentation,
      List<Lifetime<?>> around) {
    this.binding = binding;
    this.code = code;
    this.game = game;
    this.presentation = presentation;
    this.around = around;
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
    takeRestoredFields();
    if (instance != null) {
      code.host().constructed(instance, code);
    }
  }

  /** Sets the fields that a save has for it, if any wait. */
  void takeRestoredFields() {
    if (instance != null) {
      game.restored().setOn(binding, instance);
    }
  }

  /** For a group or a layer. */
  void addTo(SnapshotDraft draft) {
    if (instance != null) {
      draft.shared(binding, instance);
    }
  }

  void load(Visit visit) {
    code.run(Hook.LOAD, () -> binding.load(instance(), visit));
    loaded = true;
  }

  /** Calls {@code @OnFocus}, if that is news to it. */
  void tellFocus(boolean focused) {
    if (loaded && focused != knownFocused) {
      knownFocused = focused;
      code.attempt(Hook.FOCUS, () -> binding.focus(instance(), focused));
    }
  }

  /** Calls {@code @OnSuspend}, if that is news to it or it is to save {@code again}. */
  void suspend(boolean again) {
    if (loaded && (again || !knownSuspended)) {
      knownSuspended = true;
      code.attempt(Hook.SUSPEND, () -> binding.suspend(instance()));
    }
  }

  void resume() {
    if (loaded && knownSuspended) {
      knownSuspended = false;
      code.attempt(Hook.RESUME, () -> binding.resume(instance()));
    }
  }

  /** Runs the scope's timers, and delivers its results. */
  void advance(long nanos) {
    if (scope != null) {
      scope.advance(nanos);
    }
  }

  boolean hasBackgroundWork() {
    return scope != null && scope.hasBackgroundWork();
  }

  /** Calls a guard or a polled method, of its own or of a group that encloses it. */
  boolean test(Route.Test test) {
    return (test.group() == null ? this : enclosing(test.group())).testOwn(test);
  }

  /** Calls a result method, of its own or of a group that encloses it. */
  void answer(Route.Test method, Optional<?> result) {
    (method.group() == null ? this : enclosing(method.group())).answerOwn(method, result);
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
    if (instance != null) {
      game.restored().keepIfGameWide(binding, instance);
    }
    instance = null;
    code.end();
  }

  @Override
  public Scope scope() {
    if (scope == null) {
      scope = game.scopes().open(binding, code, presentation);
      if (ended) {
        scope.close(nothing -> {});
      }
    }
    return scope;
  }

  @Override
  public GameSaves snapshots() {
    return game.saves().get();
  }

  @Override
  public <G> G group(Class<G> type) {
    return type.cast(enclosing(type).instance());
  }

  @Override
  public <L> L layer(Class<L> type) {
    return group(type);
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    throw onlyScenesHave("navigator");
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    throw onlyScenesHave("navigator");
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <A extends @Nullable Object> A argument(int index) {
    throw onlyScenesHave("arguments");
  }

  @Override
  public SceneFailure failure() {
    throw onlyScenesHave("failure");
  }

  @Override
  public SceneState state() {
    throw onlyScenesHave("state");
  }

  private boolean testOwn(Route.Test test) {
    return code.ask(
        test.hook(),
        this,
        test.method(),
        (self, method) -> self.binding.test(self.instance(), method));
  }

  private void answerOwn(Route.Test method, Optional<?> result) {
    code.run(method.hook(), () -> binding.answer(instance(), method.method(), result));
  }

  private Lifetime<?> enclosing(Class<?> type) {
    for (int i = 0; i < around.size(); i++) {
      if (around.get(i).type() == type) {
        return around.get(i);
      }
    }
    throw new IllegalArgumentException(
        type().getName()
            + " asks for "
            + type.getName()
            + ", which failed to load or is not around it.");
  }

  private IllegalStateException onlyScenesHave(String what) {
    return new IllegalStateException(type().getName() + " is no scene, so it has no " + what + ".");
  }
}
