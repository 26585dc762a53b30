/** Writes a picture of each scene, and the flow with those pictures as its nodes. Not API. */
@NullMarked
package dev.sceneflow.runtime.lwjgl.storyboard;

import org.jspecify.annotations.NullMarked;
