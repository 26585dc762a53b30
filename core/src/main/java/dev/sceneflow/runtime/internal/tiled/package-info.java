/** Offers a Tiled map to the game, and draws it. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.tiled;

import org.jspecify.annotations.NullMarked;
