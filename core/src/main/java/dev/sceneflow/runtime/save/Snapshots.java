package dev.sceneflow.runtime.save;

/**
 * Takes snapshots of the running game. A scene, a group or a layer asks for it in its constructor.
 */
public interface Snapshots {
  /**
   * The stack from the bottom up to the first scene that is not {@code @Saved}, with the groups and
   * the layers. For the game thread, in any hook. During a change it has the old scene until that
   * has unloaded, and then the new one if that is saved.
   *
   * @throws SaveException if a value contains itself, a limit is passed or a codec throws
   */
  Snapshot take();

  /** Like {@link #take}, with only the game-wide layers: for settings and high scores. */
  Snapshot takeLayers();

  /**
   * Sets the fields of the game-wide layers at once, and leaves the stack alone. For the game
   * thread. A layer that is still to load gets its fields after its constructor.
   *
   * @throws SaveException if their values do not fit; nothing is set then
   */
  void restoreLayers(Snapshot snapshot);

  /**
   * Makes sure that the snapshot's values and stack fit this game, and changes nothing. Any thread
   * may call it.
   *
   * @throws SaveException that says what does not fit, and where
   */
  void check(Snapshot snapshot);
}
