/** The parts of the play scene: what moves in a place, and how that is shown. */
@NullMarked
package dev.sceneflow.sample.play;

import org.jspecify.annotations.NullMarked;
