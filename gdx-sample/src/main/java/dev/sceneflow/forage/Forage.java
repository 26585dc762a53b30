package dev.sceneflow.forage;

import dev.sceneflow.gdx.SceneFlowGame;
import dev.sceneflow.runtime.GameOptions;
import org.jspecify.annotations.Nullable;

/** Stands where a {@code Game} would. With {@code -Dforage.development=true}, F12 inspects it. */
public final class Forage extends SceneFlowGame {
  private @Nullable Kit kit;

  public Forage() {
    super(GameOptions.defaults().withDevelopmentMode(Boolean.getBoolean("forage.development")));
  }

  @Override
  protected SceneRegistry createRegistry() {
    Kit shared = new Kit();
    kit = shared;
    return SceneRegistry.create(() -> shared);
  }

  @Override
  public void dispose() {
    super.dispose();
    if (kit != null) {
      kit.dispose();
    }
  }
}
