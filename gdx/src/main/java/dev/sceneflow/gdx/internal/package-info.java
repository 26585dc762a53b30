/** Joins each scene's life, so that it finds libGDX as it expects. Not API. */
@NullMarked
package dev.sceneflow.gdx.internal;

import org.jspecify.annotations.NullMarked;
