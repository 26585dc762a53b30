/** Loads definitions, and keeps each visit's entities and triggers. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.places;

import org.jspecify.annotations.NullMarked;
