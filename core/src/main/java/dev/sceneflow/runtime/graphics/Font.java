package dev.sceneflow.runtime.graphics;

/** A typeface that a {@code SceneScope} loaded. Using it after its last owner has gone throws. */
public interface Font {
  /** The resource or file that it came from. */
  String name();
}
