/**
 * Finds what each scene, group and layer leaves behind, by watching the calls of its code. Not API.
 */
@NullMarked
package dev.sceneflow.runtime.devtools.watch;

import org.jspecify.annotations.NullMarked;
