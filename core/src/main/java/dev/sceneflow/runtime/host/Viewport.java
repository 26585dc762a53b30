package dev.sceneflow.runtime.host;

/**
 * Where in the window a scene draws.
 *
 * @param x the left edge, in window units
 * @param y the top edge, in window units
 * @param scale window units in one of the scene's
 * @param width the width, in the scene's units
 * @param height the height, in the scene's units
 */
public record Viewport(float x, float y, float scale, float width, float height) {}
