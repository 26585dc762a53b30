/** Finds a scene's definition files, checks them against the flow, and writes their enum. */
@NullMarked
package dev.sceneflow.processor.places;

import org.jspecify.annotations.NullMarked;
