/** The flow as a graph. Start at {@link dev.sceneflow.model.TransitionTable}. */
@NullMarked
package dev.sceneflow.model;

import org.jspecify.annotations.NullMarked;
