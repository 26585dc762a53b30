/** A backend for tests, on top of gdx-backend-headless, which nothing else names. Not API. */
@NullMarked
package dev.sceneflow.gdx.internal.headless;

import org.jspecify.annotations.NullMarked;
