/**
 * Partial builds: what a compile must carry over, keep or delete when it is shown only some of the
 * sources, as by an IDE.
 */
@NullMarked
package dev.sceneflow.processor.incremental;

import org.jspecify.annotations.NullMarked;
