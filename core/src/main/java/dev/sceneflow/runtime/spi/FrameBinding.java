package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;

/**
 * The binding of a class that frames drive.
 *
 * @param <T> the scene or layer
 */
public abstract class FrameBinding<T> extends Binding<T> {
  FrameBinding(Class<T> type) {
    super(type);
  }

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
}
