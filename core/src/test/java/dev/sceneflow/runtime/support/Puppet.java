package dev.sceneflow.runtime.support;

import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.spi.Visit;

/** A scene, group or layer whose hooks a test scripts. It keeps what its hooks were last handed. */
public abstract class Puppet {
  public Visit visit;
  public Input input;
  public InputEvent event;
  public Canvas canvas;
  public Loading loading;
  public Progress progress;
  public Arrival arrival;
  public CloseRequest closeRequest;
  public Size size;
  public float seconds;
  public float interpolation;
  public boolean focused = true;

  public SceneScope scope() {
    return visit.scope();
  }

  public Outcome go(String transition, Object... arguments) {
    return visit.request(transition, arguments);
  }

  public String name() {
    return getClass().getSimpleName();
  }

  public static final class Title extends Puppet {}

  public static final class Level extends Puppet {}

  public static final class Pause extends Puppet {}

  public static final class Dialog extends Puppet {}

  public static final class Oops extends Puppet {}

  public static final class Campaign extends Puppet {}

  public static final class Match extends Puppet {}

  public static final class LoadScreen extends Puppet {}

  public static final class Toasts extends Puppet {}

  public static final class Music extends Puppet {}

  public static final class Hud extends Puppet {}
}
