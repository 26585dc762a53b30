/**
 * Learns what each visit owns and what it leaves behind, by standing between the director and the
 * generated bindings. A game that is not watched runs none of this. Not API.
 */
@NullMarked
package dev.sceneflow.runtime.internal.watch;

import org.jspecify.annotations.NullMarked;
