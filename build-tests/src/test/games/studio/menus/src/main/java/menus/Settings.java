package menus;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.input.*;

@Scene
@Back(result = Integer.class)
public final class Settings {
  private final int volume;
  private final SettingsNavigator navigator;

  Settings(@Arg int volume, SettingsNavigator navigator) {
    this.volume = volume;
    this.navigator = navigator;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.UP)) navigator.back(volume + 1);
  }
}
