package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Back;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.sample.rules.Journey;
import dev.sceneflow.sample.rules.Ware;
import dev.sceneflow.sample.ui.Dialog;

/** Trades the adventure's coins for wares. */
@Scene(group = Adventure.class, overlay = true)
@Back
public final class Shop extends MenuScene {
  private final Journey journey;
  private final Dialog dialog;

  Shop(ShopNavigator navigator, Adventure adventure) {
    journey = adventure.journey;
    for (Ware ware : Ware.values()) {
      menu.item(ware.label(), () -> ware.price() + " coins", () -> buy(ware));
    }
    menu.cancelItem("Leave", navigator::back);
    dialog = new Dialog("Shop", "Welcome! " + purse(), menu);
  }

  @OnLoad
  void load(SceneScope scope) {
    scope.root().add(dialog);
  }

  private void buy(Ware ware) {
    if (journey.buy(ware)) {
      dialog.say("It is yours. " + purse());
    } else {
      dialog.say(journey.needs(ware) ? "That costs more. " + purse() : "You have no need of that.");
    }
  }

  private String purse() {
    return "You have " + journey.coins() + (journey.coins() == 1 ? " coin." : " coins.");
  }
}
