/** What was read from the user's classes. Nothing here depends on the round that it was read in. */
@NullMarked
package dev.sceneflow.processor.spec;

import org.jspecify.annotations.NullMarked;
