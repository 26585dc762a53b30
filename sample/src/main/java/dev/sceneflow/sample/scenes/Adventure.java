package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Saved;
import dev.sceneflow.annotations.SceneGroup;
import dev.sceneflow.sample.rules.Journey;
import dev.sceneflow.sample.settings.Preferences;

/** One attempt at the quest. It is made as the game enters its scenes, and dropped as it leaves. */
@Saved
@SceneGroup
public final class Adventure {
  @Saved(codec = Journey.Codec.class)
  Journey journey;

  Adventure(Preferences preferences) {
    journey = new Journey(preferences.ruleSet());
  }
}
