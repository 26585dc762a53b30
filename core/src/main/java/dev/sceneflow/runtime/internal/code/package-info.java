/**
 * The one way to call a game's code. Not API.
 *
 * <p>Each scene, group and layer has a {@code UserCode}. What its calls throw goes to {@code
 * Failures}, and a tool sees them by being a {@code CallWatcher}.
 */
@NullMarked
package dev.sceneflow.runtime.internal.code;

import org.jspecify.annotations.NullMarked;
