package dev.sceneflow.forage;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;

@Scene
@Transition(to = Menu.class, effect = Effect.SLIDE_DOWN)
final class Won extends StageScreen {
  Won(@Arg int seconds, Kit kit, WonNavigator navigator) {
    super(kit, WOODS);
    addHeading("Every berry in " + seconds + " seconds");
    addButton("Menu", navigator::toMenu);
  }
}
