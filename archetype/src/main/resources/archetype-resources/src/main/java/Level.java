package ${package};

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.*;
import dev.sceneflow.runtime.input.*;

@Scene
final class Level {
  private int balloons;

  Level(@Arg int balloons) {
    this.balloons = balloons;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.SPACE)) {
      balloons--;
    }
  }

  @OnRender
  void render(Canvas canvas) {
    canvas.clear(Color.rgb(0x29638A));
    canvas.text("Space pops a balloon", 40, 40);
    for (int i = 0; i < balloons; i++) {
      canvas.color(Color.rgb(0xFF5C7A)).circle(120 + 140 * i, 270, 50);
    }
  }

  @Transition(to = Title.class) // Polled after each update.
  boolean cleared() {
    return balloons == 0;
  }
}
