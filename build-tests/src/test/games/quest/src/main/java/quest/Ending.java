package quest;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.Canvas;

@Scene
@Transition(to = Title.class, afterMillis = 1000)
final class Ending {
  @OnRender
  void render(Canvas canvas) {
    canvas.text("The end", 0, 0);
  }
}
