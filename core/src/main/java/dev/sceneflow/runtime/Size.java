package dev.sceneflow.runtime;

/**
 * The window's size.
 *
 * @param width the width in window units, which the canvas and the pointer use
 * @param height the height in window units
 * @param pixelRatio framebuffer pixels in one window unit: 2 on a typical HiDPI screen
 */
public record Size(int width, int height, float pixelRatio) {}
