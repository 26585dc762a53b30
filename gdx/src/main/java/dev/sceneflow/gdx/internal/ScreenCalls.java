package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.Screen;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;

/**
 * Calls a scene that is a {@link Screen} as libGDX would: it is resized, rendered, paused and
 * resumed only between {@code show} and {@code hide}.
 */
final class ScreenCalls {
  private static final Hook SHOW = new Hook("show()");
  private static final Hook RESIZE = new Hook("resize()");
  private static final Hook RENDER = new Hook("render()");
  private static final Hook PAUSE = new Hook("pause()");
  private static final Hook RESUME = new Hook("resume()");
  private static final Hook HIDE = new Hook("hide()");
  private static final Hook DISPOSE = new Hook("dispose()");

  private final Screen screen;
  private final UserCode code;
  private boolean everShown;
  private boolean shown;
  private boolean disposed;

  /** The time that the screen has yet to hear of: none, unless it was updated in this frame. */
  private float delta;

  ScreenCalls(Screen screen, UserCode code) {
    this.screen = screen;
    this.code = code;
  }

  void show(int width, int height) {
    if (!shown) {
      everShown = true;
      shown = true;
      code.run(SHOW, screen::show);
      code.run(RESIZE, () -> screen.resize(width, height));
    }
  }

  void update(float seconds) {
    delta = seconds;
  }

  void render() {
    code.run(RENDER, this, screen, ScreenCalls::callRender);
  }

  void resize(int width, int height) {
    ifShown(RESIZE, () -> screen.resize(width, height));
  }

  void pause() {
    ifShown(PAUSE, screen::pause);
  }

  void resume() {
    ifShown(RESUME, screen::resume);
  }

  void hide() {
    ifShown(HIDE, screen::hide);
    shown = false;
  }

  void dispose() {
    if (disposed) {
      return;
    }
    disposed = true;
    code.attempt(DISPOSE, everShown ? screen::dispose : this::disposeUnshown);
  }

  private void callRender(Screen rendered) {
    float seconds = delta;
    delta = 0;
    rendered.render(seconds);
  }

  private void ifShown(Hook hook, UserCode.Statement call) {
    if (shown) {
      code.attempt(hook, call);
    }
  }

  /** Its constructor may have made things, but many a dispose() counts on show() having run. */
  private void disposeUnshown() {
    try {
      screen.dispose();
    } catch (RuntimeException e) {
      Log.error(screen.getClass().getSimpleName() + " was never shown, and threw in dispose().", e);
    }
  }
}
