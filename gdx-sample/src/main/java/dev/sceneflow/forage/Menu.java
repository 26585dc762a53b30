package dev.sceneflow.forage;

import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;

@Scene(initial = true)
@Transition(to = Level.class, via = LoadingScreen.class)
@Exit
final class Menu extends StageScreen {
  Menu(Kit kit, MenuNavigator navigator) {
    super(kit, WOODS);
    addHeading("Forage");
    addButton("Play", () -> navigator.toLevel(LevelDefinition.MEADOW, "start"));
    addButton("Quit", navigator::exit);
    table.add("Arrows or the pointer walk. Escape pauses.").padTop(18);
  }
}
