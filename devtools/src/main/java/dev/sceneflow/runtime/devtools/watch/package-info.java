/** Finds what each scene and group leaves behind, by watching the calls of its code. Not API. */
@NullMarked
package dev.sceneflow.runtime.devtools.watch;

import org.jspecify.annotations.NullMarked;
