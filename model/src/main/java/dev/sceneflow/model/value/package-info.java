/**
 * The values that pass between scenes. Not API.
 *
 * <p>A {@code ValueShape} describes one, for the compiler and the running game alike. {@code
 * ValueCodec} turns it into JSON or text, and back.
 */
@NullMarked
package dev.sceneflow.model.value;

import org.jspecify.annotations.NullMarked;
