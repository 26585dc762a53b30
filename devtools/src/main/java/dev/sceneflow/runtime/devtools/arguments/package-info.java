/** Arguments as a developer types and reads them. Not API. */
@NullMarked
package dev.sceneflow.runtime.devtools.arguments;

import org.jspecify.annotations.NullMarked;
