package dev.sceneflow.runtime;

import org.jspecify.annotations.Nullable;

/** Says that a file is missing or corrupt, and which scene asked for it. */
public final class AssetException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Makes an exception whose message names the file and the scene. */
  public AssetException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
