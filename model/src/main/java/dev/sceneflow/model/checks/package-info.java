/**
 * The checks of the flow as a whole, one class each. Not API.
 *
 * <p>A game has endlessly many stacks, but two facts make a walk of the graph exact. Going back
 * only restores a stack that the run has had before, so no shortest run goes back. And what a scene
 * can do depends on nothing beneath it but whether anything is there.
 */
@NullMarked
package dev.sceneflow.model.checks;

import org.jspecify.annotations.NullMarked;
