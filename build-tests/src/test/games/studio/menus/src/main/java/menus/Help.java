package menus;

import dev.sceneflow.annotations.*;

/** No transition leads here, so the game must find it by itself. */
@Scene
@FromAnywhere(kind = TransitionKind.PUSH)
public final class Help {
  @Back
  boolean read() {
    return false;
  }
}
