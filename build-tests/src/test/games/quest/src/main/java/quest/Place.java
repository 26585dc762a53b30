package quest;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.*;
import dev.sceneflow.runtime.world.*;

@Scene(definitions = "world")
@Transition(to = Place.class)
@Transition(to = Shop.class, kind = TransitionKind.PUSH)
@Transition(to = Ending.class)
final class Place {
  private final PlaceNavigator navigator;
  private final SceneState state;

  Place(@Arg PlaceDefinition place, PlaceNavigator navigator, SceneState state) {
    this.navigator = navigator;
    this.state = state;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.TAB)) navigator.toShop(10);
    if (input.pressed(Key.ESCAPE)) navigator.toEnding();
    if (input.pressed(Key.SPACE)) state.spawn("hero", 0, 0).role(Role.PLAYER);
    if (input.pressed(Key.UP)) state.entities("hero").get(0).moveTo(5, 5);
  }

  @OnRender
  void render(Canvas canvas) {
    canvas.text(state.definition().name(), 0, 0);
  }
}
