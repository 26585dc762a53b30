/** Reads which scene to start at, from the command line, system properties and a file. Not API. */
@NullMarked
package dev.sceneflow.runtime.devtools.launch;

import org.jspecify.annotations.NullMarked;
