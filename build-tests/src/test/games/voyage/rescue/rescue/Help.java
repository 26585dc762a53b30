package rescue;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.Canvas;

/** No transition leads into this library, so a game finds it by its index alone. */
@Scene
@FromAnywhere(kind = TransitionKind.PUSH)
@Back(result = String.class)
public record Help(@Arg int page, HelpNavigator navigator) {
  @OnRender
  void render(Canvas canvas) {
    canvas.text("Help " + page, 0, 0);
  }

  @OnInput
  void leave() {
    navigator.back("read " + page);
  }
}
