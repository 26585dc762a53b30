/** The surface: effects and the canvas, in OpenGL ES 2.0. Not API. */
@NullMarked
package dev.sceneflow.gdx.internal.graphics;

import org.jspecify.annotations.NullMarked;
