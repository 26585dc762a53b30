package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.world.SceneState;
import org.jspecify.annotations.Nullable;

/** Supplies a scene's or a group's constructor. */
public interface Visit extends Requests {
  /** The {@code @Arg} at this position among the scene's arguments. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Saves generated code an unchecked cast.
  <T extends @Nullable Object> T argument(int index);

  /** The live instance of a group that encloses the asker. */
  <G> G group(Class<G> type);

  /** The asker's scope. */
  SceneScope scope();

  /** Why the failure scene is being shown. */
  SceneFailure failure();

  /** The live copy of the definition among the scene's arguments. */
  SceneState state();
}
