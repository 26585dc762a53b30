package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.ui.Dialog;

/** Shown when any scene throws, so that a bug costs an adventure and not the high scores. */
@Scene(failure = true)
@Transition(to = Title.class)
@Exit
public final class Crash extends MenuScene {
  private final SceneFailure failure;

  Crash(CrashNavigator navigator, SceneFailure failure) {
    this.failure = failure;
    menu.cancelItem("Back to the title", navigator::toTitle).item("Quit", navigator::exit);
  }

  @OnLoad
  void load(SceneScope scope) {
    Skyline.NIGHT.show(scope);
    String where = failure.scene().getSimpleName() + " threw in " + failure.hook() + ".";
    scope.root().add(new Dialog("Something broke", where, menu));
  }
}
