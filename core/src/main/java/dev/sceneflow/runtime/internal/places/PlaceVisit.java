package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.world.SceneState;

/** One visit to a place. */
public final class PlaceVisit implements SceneContent {
  private final PlaceFile file;
  private final LiveState state;

  PlaceVisit(String scene, PlaceFile file, LoadedDefinition definition) {
    this.file = file;
    this.state = new LiveState(scene, definition);
  }

  public PlaceFile file() {
    return file;
  }

  @Override
  public SceneState state() {
    return state;
  }

  /** Notes where the players arrived. */
  @Override
  public void shown() {
    state.triggers().shown();
  }

  /** Tells the game's listeners who entered and left, and fires transitions. */
  @Override
  public void step(Requester scene) {
    state.triggers().step(scene);
  }

  @Override
  public void close() {
    state.close();
  }
}
