package quest;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.input.*;

@Scene(initial = true)
@Transition(to = Place.class, shader = "effects/wipe.glsl")
@Transition(to = Options.class, kind = TransitionKind.PUSH)
@Exit
record Title(TitleNavigator navigator) {
  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.ENTER)) navigator.toPlace(PlaceDefinition.TOWN);
    if (input.pressed(Key.TAB)) navigator.toOptions();
    if (input.pressed(Key.ESCAPE)) navigator.exit();
  }
}
