package dev.sceneflow.sample;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.lwjgl.GameWindow;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.sample.rules.RulesFactory;
import dev.sceneflow.sample.rules.ScoreBoard;
import dev.sceneflow.sample.scenes.SceneRegistry;
import dev.sceneflow.sample.settings.Preferences;
import dev.sceneflow.sample.ui.Theme;

/** What the scenes' constructors ask for. If one were missing here, this would not compile. */
record GameServices(
    GameWindow gameWindow,
    Preferences preferences,
    ScoreBoard scoreBoard,
    SaveFolder saveFolder,
    RulesFactory rulesFactory)
    implements SceneRegistry.Services {

  /** The window opens only when it is run, so these serve a headless game too. */
  GameServices(SaveFolder saveFolder, RulesFactory rulesFactory) {
    this(
        GameWindow.titled("Ember").size(Theme.WIDTH, Theme.HEIGHT),
        new Preferences(),
        new ScoreBoard(),
        saveFolder,
        rulesFactory);
  }

  GameServices(SaveFolder saveFolder) {
    this(saveFolder, RulesFactory.standard());
  }

  GameOptions options() {
    return GameOptions.defaults()
        .withLogicalSize(Theme.WIDTH, Theme.HEIGHT)
        .withDevelopmentMode(true)
        .withoutEffectsWhen(preferences::effectsOff);
  }
}
