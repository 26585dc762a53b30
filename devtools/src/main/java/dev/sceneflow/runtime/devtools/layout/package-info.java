/**
 * Lays a flow out in rows from the top down, after Sugiyama: choose each scene's row, order the
 * rows to cross few lines, then straighten. Not API.
 */
@NullMarked
package dev.sceneflow.runtime.devtools.layout;

import org.jspecify.annotations.NullMarked;
