/**
 * Ember, a two-minute adventure. Its flow is declared in {@code scenes}: start there. The other
 * packages are what any game has, and {@link dev.sceneflow.sample.Main} puts them together.
 */
@NullMarked
package dev.sceneflow.sample;

import org.jspecify.annotations.NullMarked;
