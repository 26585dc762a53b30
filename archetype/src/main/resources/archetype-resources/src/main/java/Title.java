package ${package};

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.*;
import dev.sceneflow.runtime.input.*;

@Scene(initial = true)
@Transition(to = Level.class)
@Exit
final class Title {
  private final TitleNavigator navigator; // Generated, with a method for each way out.

  Title(TitleNavigator navigator) {
    this.navigator = navigator;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.ENTER)) {
      navigator.toLevel(3);
    } else if (input.pressed(Key.ESCAPE)) {
      navigator.exit();
    }
  }

  @OnRender
  void render(Canvas canvas) {
    float middle = canvas.width() / 2;
    canvas.clear(Color.rgb(0x1D2B53));
    canvas.align(Align.CENTER).textSize(64).text("${artifactId}", middle, 180);
    canvas.textSize(24).text("Enter plays, Escape quits", middle, 290);
  }
}
