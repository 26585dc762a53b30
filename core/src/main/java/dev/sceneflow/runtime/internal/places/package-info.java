/** Loads definitions, and keeps each visit's state and arena. */
@NullMarked
package dev.sceneflow.runtime.internal.places;

import org.jspecify.annotations.NullMarked;
