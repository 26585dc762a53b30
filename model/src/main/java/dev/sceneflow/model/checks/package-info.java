/** The checks of the flow as a whole, one class each. Not API. */
@NullMarked
package dev.sceneflow.model.checks;

import org.jspecify.annotations.NullMarked;
