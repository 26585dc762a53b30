package dev.sceneflow.runtime.save;

import org.jspecify.annotations.Nullable;

/** Says why a snapshot cannot be taken, written, read or restored. */
public class SaveException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Makes an exception whose message names the cause, and the place in the file if there is one.
   */
  public SaveException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Whether the save has a newer format, or names something that this game has never had. */
  public boolean isFromNewerGame() {
    return false;
  }
}
