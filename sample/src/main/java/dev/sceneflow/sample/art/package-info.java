/** Pixel art, painted by code. It needs no window, so any of it can be painted on a worker. */
@NullMarked
package dev.sceneflow.sample.art;

import org.jspecify.annotations.NullMarked;
