package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.sample.ui.Menu;
import dev.sceneflow.sample.ui.MenuAction;

/** What all scenes with a menu share. Hooks are inherited, and these run before a subclass's. */
abstract class MenuScene {
  final Menu menu = new Menu();

  @OnLoad
  final void setUpMenu(SceneScope scope) {
    scope.controls(MenuAction.controls());
  }

  @OnUpdate
  final void updateMenu(Input input) {
    menu.update(input);
  }
}
