package quest;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.input.*;

@Scene(overlay = true)
@Back
final class Shop {
  private final ShopNavigator navigator;

  Shop(@Arg int gold, ShopNavigator navigator) {
    this.navigator = navigator;
  }

  @OnUpdate
  void update(Input input) {
    if (input.pressed(Key.ESCAPE)) navigator.back();
  }
}
