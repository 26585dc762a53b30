package game;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.input.*;
import menus.Settings;

@Scene(initial = true)
@Transition(to = Level.class)
@Transition(to = Settings.class, kind = TransitionKind.PUSH)
final class Title {
  private final TitleNavigator navigator;
  int volume = 5;

  Title(TitleNavigator navigator) {
    this.navigator = navigator;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.ENTER)) navigator.toLevel();
    if (input.pressed(Key.TAB)) navigator.toSettings(volume, chosen -> volume = chosen.orElse(0));
  }
}
