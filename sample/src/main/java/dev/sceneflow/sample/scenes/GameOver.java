package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.ui.Theme;

/** It is outside the {@link Adventure}, so that trying again begins a new one. */
@Scene
@Transition(to = Prologue.class)
@Transition(to = Title.class, effectMillis = 800)
public final class GameOver extends MenuScene {
  GameOver(GameOverNavigator navigator, Autosave autosave) {
    autosave.endAdventure();
    menu.item("Try again", navigator::toPrologue)
        .cancelItem("Back to the title", navigator::toTitle);
  }

  @OnLoad
  void load(SceneScope scope) {
    Skyline.NIGHT.show(scope);
    scope.root().add(Theme.centered("Game over", 64, Theme.BLOOD, 120));
    scope
        .root()
        .add(Theme.centered("The last ember fades, and Ashvale stays cold.", 20, Theme.TEXT, 200));
    scope.root().add(menu).position(0, 340);
  }
}
