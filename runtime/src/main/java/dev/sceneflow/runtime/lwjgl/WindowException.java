package dev.sceneflow.runtime.lwjgl;

import org.jspecify.annotations.Nullable;

/** Says why a window could not be opened, and what to do about it. No scene has run. */
public final class WindowException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Reason reason;

  /** Makes an exception whose message gives the cause and the fix. */
  public WindowException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** What was missing. */
  public Reason reason() {
    return reason;
  }

  /** What can keep a window from opening. */
  public enum Reason {
    /** There is no desktop to open it on, as on a server. */
    NO_DISPLAY,
    /** The graphics driver does not offer OpenGL 3.3. */
    NO_OPENGL,
    /** LWJGL's native libraries could not be loaded. */
    NO_NATIVES,
    /**
     * macOS allows windows on a process's first thread only, and the game could not be moved there.
     */
    WRONG_THREAD,
    /** The game runs with a version of LWJGL that the window does not work with. */
    WRONG_LWJGL
  }
}
