package dev.sceneflow.runtime.lwjgl.internal;

/**
 * What must be known before a window is made.
 *
 * @param scaled whether the size is in window units, and not in pixels
 */
public record WindowSetup(
    String title,
    int width,
    int height,
    boolean resizable,
    boolean scaled,
    boolean trackLeaks,
    WindowHints hints) {}
