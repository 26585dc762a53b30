/** What development mode draws over a game: the inspector and its notices. Not API. */
@NullMarked
package dev.sceneflow.runtime.devtools.inspector;

import org.jspecify.annotations.NullMarked;
