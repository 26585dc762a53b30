/**
 * Judges a game's saves as a whole: the rules among its saved classes, the {@code saves.json} that
 * a release keeps, and whether the saves of earlier releases can still be restored.
 */
@NullMarked
package dev.sceneflow.processor.saves;

import org.jspecify.annotations.NullMarked;
