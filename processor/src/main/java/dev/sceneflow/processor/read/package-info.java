/** Reads the user's classes into specs, and notes each mistake in them. */
@NullMarked
package dev.sceneflow.processor.read;

import org.jspecify.annotations.NullMarked;
