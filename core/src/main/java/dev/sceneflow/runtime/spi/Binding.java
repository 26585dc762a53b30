package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import java.net.URL;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes and calls one user class, so that the runtime needs no reflection. A subclass overrides
 * only what its class has.
 *
 * @param <T> the scene, group or layer
 */
public abstract class Binding<T> {
  private final Class<T> type;

  Binding(Class<T> type) {
    this.type = type;
  }

  /** The user's class. */
  public final Class<T> type() {
    return type;
  }

  /** Calls the constructor. */
  public abstract T create(Visit visit) throws Throwable;

  /**
   * Finds a resource, by its path from the root. A named module shows its resources only to its own
   * code, so generated code looks.
   */
  public abstract @Nullable URL resource(String path);

  /** Calls the {@code @OnLoad} hooks. */
  public void load(T instance, Visit visit) throws Throwable {}

  /** Calls the {@code @OnUnload} hooks. */
  public void unload(T instance) throws Throwable {}

  /** Calls the {@code @OnResize} hooks. */
  public void resize(T instance, Size size) throws Throwable {}

  /** Calls the {@code @OnInput} hooks that hear this kind of event. */
  public void input(T instance, InputEvent event, Input input) throws Throwable {}

  /** Calls the {@code @OnFixedUpdate} hooks. */
  public void fixedUpdate(T instance, float seconds, Input input) throws Throwable {}

  /** Calls the {@code @OnUpdate} hooks. */
  public void update(T instance, float seconds, Input input, Loading loading) throws Throwable {}

  /** Calls the {@code @OnRender} hooks. */
  public void render(T instance, Canvas canvas, float interpolation, Loading loading)
      throws Throwable {}

  /** Calls the {@code @OnCloseRequest} hooks. */
  public void closeRequest(T instance, CloseRequest request) throws Throwable {}

  /** Calls the {@code @OnFocus} hooks. */
  public void focus(T instance, boolean focused) throws Throwable {}

  /** Calls the {@code @OnSuspend} hooks. */
  public void suspend(T instance) throws Throwable {}

  /** Calls the {@code @OnResume} hooks. */
  public void resume(T instance) throws Throwable {}

  /** Describes what is saved of the class, if it is {@code @Saved}. */
  public @Nullable SavedClass saved() {
    return null;
  }

  /** The values of the {@code @Saved} fields. */
  public @Nullable Object[] savedFields(T instance) {
    return new Object[0];
  }

  /** Sets one of those fields. */
  public void restoreField(T instance, int index, Object value) {
    throw new IllegalArgumentException(type.getName() + " has no saved field " + index + ".");
  }

  /** Calls the method that a push names as {@code onResult}. */
  public void answer(T instance, String method, Optional<?> result) throws Throwable {
    throw new IllegalArgumentException(
        type.getName() + " has no result method \"" + method + "\".");
  }

  /** Calls the guard or polled method of this name. */
  public boolean test(T instance, String method) throws Throwable {
    throw new IllegalArgumentException(
        type.getName() + " has no guard or polled method \"" + method + "\".");
  }

  /** Returns what the game's {@code Services} gave for a type, unless that is null. */
  protected static <S> S requireService(@Nullable S service, String type) {
    if (service == null) {
      throw new IllegalStateException(
          "The game's Services gave null for "
              + type
              + ". Return an instance, or mark the constructor's parameter @Nullable.");
    }
    return service;
  }
}
