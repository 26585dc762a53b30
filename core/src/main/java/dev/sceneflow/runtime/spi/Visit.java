package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.save.Snapshots;
import dev.sceneflow.runtime.world.SceneState;
import org.jspecify.annotations.Nullable;

/** Supplies the constructor of a scene, a group or a layer. */
public interface Visit extends Requests {
  /** The {@code @Arg} at this position among the scene's arguments. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Saves generated code an unchecked cast.
  <T extends @Nullable Object> T argument(int index);

  /** The live instance of a group that encloses the asker. */
  <G> G group(Class<G> type);

  /** The live instance of a layer. */
  default <L> L layer(Class<L> type) {
    throw new IllegalStateException("The layer " + type.getName() + " is not loaded.");
  }

  /** What takes the game's snapshots. */
  default Snapshots snapshots() {
    throw new IllegalStateException("No game is running to take a snapshot of.");
  }

  /** The asker's scope. */
  SceneScope scope();

  /** Why the failure scene is being shown. */
  SceneFailure failure();

  /** The live copy of the definition among the scene's arguments. */
  SceneState state();
}
