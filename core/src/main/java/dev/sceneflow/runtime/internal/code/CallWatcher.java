package dev.sceneflow.runtime.internal.code;

/**
 * Sees each call of one scene's or group's code, from its constructor to the closing of its scope.
 */
public interface CallWatcher {
  /**
   * Returns what to run in place of {@code call}. Asked on the game thread, even for a call that
   * will run on a worker.
   */
  UserCode.Question wrap(Hook hook, UserCode.Question call);

  /** The scope has closed. Work that was cancelled may still be running. */
  default void ended() {}
}
