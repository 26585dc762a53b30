/** What the player has chosen. */
@NullMarked
package dev.sceneflow.sample.settings;

import org.jspecify.annotations.NullMarked;
