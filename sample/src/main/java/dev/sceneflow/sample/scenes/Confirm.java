package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Back;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.sample.ui.Dialog;

/** Asks any question, and hands the answer to the scene that pushed it. */
@Scene(overlay = true)
@Back(result = Boolean.class)
public final class Confirm extends MenuScene {
  private final String question;

  Confirm(@Arg String question, ConfirmNavigator navigator) {
    this.question = question;
    menu.cancelItem("No", () -> navigator.back(false)).item("Yes", () -> navigator.back(true));
  }

  @OnLoad
  void load(SceneScope scope) {
    scope.root().add(new Dialog("Are you sure?", question, menu));
  }
}
