/** What the player's deeds lead to. Nothing here knows of SceneFlow, a window or a key. */
@NullMarked
package dev.sceneflow.sample.rules;

import org.jspecify.annotations.NullMarked;
