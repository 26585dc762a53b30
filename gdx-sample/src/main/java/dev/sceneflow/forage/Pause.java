package dev.sceneflow.forage;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import dev.sceneflow.annotations.Back;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;

/** An overlay: the level is drawn beneath it, and stands still. */
@Scene(overlay = true)
@Back
@Transition(to = Menu.class, kind = TransitionKind.RESET)
final class Pause extends StageScreen {
  private final PauseNavigator navigator;

  Pause(Kit kit, PauseNavigator navigator) {
    super(kit, new Color(0, 0, 0, 0.6f));
    this.navigator = navigator;
    addHeading("Paused");
    addButton("Resume", navigator::back);
    addButton("Give up", navigator::toMenu);
  }

  @Override
  public void render(float delta) {
    if (Gdx.input.isKeyJustPressed(Keys.ESCAPE) || Gdx.input.isKeyJustPressed(Keys.BACK)) {
      navigator.back();
    }
    super.render(delta);
  }
}
