package dev.sceneflow.runtime.world;

/** Names one place. The enum that is generated for a scene's definitions folder implements it. */
public interface DefinitionKey {
  /** The name that triggers call the place by: its file's name, without the extension. */
  String placeName();

  /** The file's path from the class path's root, such as {@code world/town.json}. */
  String resource();
}
