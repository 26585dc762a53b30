/** JSON as people type it, parsed into values that know where they were written. Not API. */
@NullMarked
package dev.sceneflow.model.json;

import org.jspecify.annotations.NullMarked;
