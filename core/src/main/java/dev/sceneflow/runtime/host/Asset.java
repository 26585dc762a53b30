package dev.sceneflow.runtime.host;

/**
 * An image or a font that a {@link Surface} has decoded.
 *
 * @param <T> what scenes are handed
 */
public interface Asset<T> {
  /** What scenes are handed. Any thread may ask. */
  T value();

  /**
   * Uploads a little more, a millisecond's worth or so, and returns whether all is uploaded. Called
   * on the game thread until it has returned true.
   */
  boolean upload();

  /**
   * Frees it. Called once: on the game thread if {@link #upload} was ever called, and otherwise on
   * any thread, perhaps after the game has ended.
   */
  void free();
}
