package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Back;
import dev.sceneflow.annotations.OnInput;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.lwjgl.GameWindow;
import dev.sceneflow.sample.settings.Preferences;
import dev.sceneflow.sample.ui.Dialog;

/** Opens over the title or the pause menu, and goes back to whichever it was. */
@Scene(overlay = true)
@Back
public final class Settings extends MenuScene {
  private static final String HINT = "New rules start with your next adventure.";

  private final Preferences preferences;
  private final Dialog dialog;
  private boolean awaitsKey;

  Settings(SettingsNavigator navigator, Preferences preferences, GameWindow window) {
    this.preferences = preferences;
    menu.item(
            "Full screen",
            () -> onOff(window.isFullScreen()),
            () -> window.fullScreen(!window.isFullScreen()))
        .item("Effects", () -> onOff(!preferences.effectsOff()), preferences::toggleEffects)
        .item("Rules", () -> preferences.ruleSet().label(), preferences::cycleRuleSet)
        .item("Swing", () -> awaitsKey ? "..." : preferences.swingKeyName(), this::askForKey)
        .cancelItem("Back", navigator::back);
    dialog = new Dialog("Settings", HINT, menu);
  }

  @OnLoad
  void load(SceneScope scope) {
    scope.root().add(dialog);
  }

  @OnInput
  void rebind(InputEvent.Pressed event) {
    if (!awaitsKey) {
      return;
    }
    if (event.button() instanceof Key key && key != Key.ESCAPE && !preferences.rebindSwing(key)) {
      dialog.say("That key is taken. Press another.");
    } else {
      awaitsKey = false;
      dialog.say(HINT);
    }
  }

  /** Runs after the menu's own update, so the key that was just bound does not work the menu. */
  @OnUpdate
  void update() {
    menu.setEnabled(!awaitsKey);
  }

  private void askForKey() {
    awaitsKey = true;
    dialog.say("Press a key to swing with, or Escape to cancel.");
  }

  private static String onOff(boolean on) {
    return on ? "On" : "Off";
  }
}
