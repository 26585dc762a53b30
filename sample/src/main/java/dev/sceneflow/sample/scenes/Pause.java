package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Back;
import dev.sceneflow.annotations.OnHide;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnShow;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.sample.ui.Dialog;

/** Covers the place, which stays drawn and stands still. */
@Scene(group = Adventure.class, overlay = true)
@Transition(to = Settings.class, kind = TransitionKind.PUSH)
@Transition(to = Confirm.class, kind = TransitionKind.PUSH)
@Transition(to = Title.class, kind = TransitionKind.RESET)
@Back
public final class Pause extends MenuScene {
  private final PauseNavigator navigator;
  private final Dialog dialog;
  private final Autosave autosave;

  Pause(PauseNavigator navigator, Autosave autosave) {
    this.autosave = autosave;
    this.navigator = navigator;
    menu.cancelItem("Resume", navigator::back)
        .item("Settings", navigator::toSettings)
        .item("Give up", this::giveUp);
    dialog = new Dialog("Paused", "The ember can wait.", menu);
  }

  @OnLoad
  void load(SceneScope scope) {
    scope.root().add(dialog);
  }

  @OnShow
  void show() {
    dialog.visible(true);
  }

  /** Makes way for the dialog that opens on top. */
  @OnHide
  void hide() {
    dialog.visible(false);
  }

  private void giveUp() {
    navigator.toConfirm(
        "Give up this adventure?",
        answer -> {
          if (answer.orElse(false)) {
            autosave.endAdventure();
            navigator.toTitle();
          }
        });
  }
}
