package dev.sceneflow.runtime.internal.code;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.SceneFailure;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports each failure once, and keeps the first until the game can deal with it. */
public final class Failures {
  private final Consumer<SceneFailure> listeners;
  private @Nullable TransitionInfo during;
  private @Nullable SceneFailure first;

  public Failures(Consumer<SceneFailure> listeners) {
    this.listeners = listeners;
    HeapReserve.refill();
  }

  /** For code that is no scene's own, but whose failure is blamed on one. No tool sees it. */
  public UserCode blaming(Class<?> scene) {
    return new UserCode(scene, this, List.of(), HostHooks.NONE);
  }

  /** Names the transition in the failures that come before {@link #endTransition}. */
  public void beginTransition(TransitionInfo transition) {
    during = transition;
    HeapReserve.refill();
  }

  public void endTransition() {
    during = null;
  }

  public boolean any() {
    return first != null;
  }

  public void throwIfAny() {
    if (first != null) {
      throw first;
    }
  }

  /** The first failure, with the later ones as suppressed. There is none after this. */
  public Optional<SceneFailure> take() {
    Optional<SceneFailure> taken = Optional.ofNullable(first);
    first = null;
    return taken;
  }

  /** Reports what was thrown, and returns the first failure. */
  @SuppressWarnings("ReferenceEquality")
  public SceneFailure note(Class<?> owner, Hook hook, Throwable thrown) {
    // One call can be inside another, as @OnInput is inside the routing of input.
    if (first != null && thrown == first) {
      return first;
    }
    HeapReserve.freeAfter(thrown);
    SceneFailure failure = new SceneFailure(owner, hook.name(), during, thrown);
    if (first == null) {
      first = failure;
    } else {
      first.addSuppressed(failure);
    }
    listeners.accept(failure);
    return first;
  }
}
