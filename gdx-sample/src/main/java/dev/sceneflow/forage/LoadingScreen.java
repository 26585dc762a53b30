package dev.sceneflow.forage;

import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.Loading;

/** Runs while the level's assets load. A screen may have SceneFlow's hooks beside its own. */
@Scene
final class LoadingScreen extends StageScreen {
  private final Label label;

  LoadingScreen(Kit kit) {
    super(kit, WOODS);
    label = table.add("Loading").getActor();
  }

  @OnUpdate
  void update(Loading loading) {
    if (loading.isActive()) {
      label.setText("Loading " + Math.round(100 * loading.progress()) + "%");
    }
  }
}
