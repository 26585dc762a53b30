/** Drawing shapes, images and text. Start at {@link dev.sceneflow.runtime.graphics.Canvas}. */
@NullMarked
package dev.sceneflow.runtime.graphics;

import org.jspecify.annotations.NullMarked;
