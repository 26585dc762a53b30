/**
 * What can happen in a flow, as the director plays it. Not API.
 *
 * <p>{@code Spots} makes the graph: a {@code Spot} for each scene or place, and a {@code Move} for
 * each way out that something can fire there. {@code ShortestRuns} searches it.
 *
 * <p>A game has endlessly many stacks, but two facts make a search of this graph exact. Going back
 * only restores a stack that the run has had before, less a timer that is spent. And what a scene
 * can do depends on nothing beneath it, but for whether anything is there and which global pushes
 * that refuses.
 */
@NullMarked
package dev.sceneflow.model.runs;

import org.jspecify.annotations.NullMarked;
