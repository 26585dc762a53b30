/**
 * The annotation processor. Nothing here is API but the names of the two processors.
 *
 * <p>{@code Build} takes one compile through its rounds, and each stage is a package:
 *
 * <ol>
 *   <li>{@code incremental} adds the scenes that a partial compile was not shown.
 *   <li>{@code places} reads each definitions folder and writes its enum.
 *   <li>{@code read} turns each class into a {@code spec}, once its types resolve. A rule about one
 *       declaration goes here, with its text in {@code Mistake}.
 *   <li>{@code write} turns specs into navigators and bindings, and at the end the registry.
 *   <li>{@code check} judges the game as a whole, in {@code LastRound}. The graph's own checks are
 *       the model's, which the running game shares.
 *   <li>{@code report} writes the diagrams and the files for CI.
 * </ol>
 *
 * <p>All that any stage tells the user is a {@code diagnostic}, and the workarounds for javac, ecj
 * and the build tools are in {@code compiler}.
 */
@NullMarked
package dev.sceneflow.processor;

import org.jspecify.annotations.NullMarked;
