/**
 * Takes libGDX's input to the director, and gives what a scene hears back in libGDX's terms. Not
 * API.
 */
@NullMarked
package dev.sceneflow.gdx.internal.input;

import org.jspecify.annotations.NullMarked;
