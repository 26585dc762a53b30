package dev.sceneflow.gdx.support;

import com.badlogic.gdx.Screen;
import com.badlogic.gdx.ScreenAdapter;
import dev.sceneflow.runtime.support.Puppet;
import java.util.function.Consumer;

/** A scene that is a libGDX screen. It notes each call, and passes it on to its body. */
public abstract class PuppetScreen extends Puppet implements Screen {
  Screen body = new ScreenAdapter();
  Consumer<String> notes;

  /** Of the last {@link #render}. */
  public float delta;

  @Override
  public void show() {
    note("show()").show();
  }

  @Override
  public void render(float seconds) {
    delta = seconds;
    body.render(seconds);
  }

  @Override
  public void resize(int width, int height) {
    note("resize(" + width + ", " + height + ")").resize(width, height);
  }

  @Override
  public void pause() {
    note("pause()").pause();
  }

  @Override
  public void resume() {
    note("resume()").resume();
  }

  @Override
  public void hide() {
    note("hide()").hide();
  }

  @Override
  public void dispose() {
    note("dispose()").dispose();
  }

  private Screen note(String call) {
    notes.accept(name() + "." + call);
    return body;
  }

  public static final class Menu extends PuppetScreen {}

  public static final class Play extends PuppetScreen {}

  public static final class Popup extends PuppetScreen {}

  public static final class Crash extends PuppetScreen {}
}
