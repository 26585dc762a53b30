package menus;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.input.*;

/** A base for a game's scenes, which inherit its hook and its way out. */
public abstract class Dismissible {
  private boolean dismissed;

  @OnUpdate
  public void listen(Input input) {
    dismissed = input.pressed(Key.ESCAPE);
  }

  @Back
  public boolean dismissed() {
    return dismissed;
  }
}
