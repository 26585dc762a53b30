/** Re-enters a place when its file is saved. Not API. */
@NullMarked
package dev.sceneflow.runtime.devtools.reload;

import org.jspecify.annotations.NullMarked;
