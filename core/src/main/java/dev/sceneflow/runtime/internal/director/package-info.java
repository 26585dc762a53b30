/**
 * The director's workings. Not API.
 *
 * <p>{@code Stage} runs a frame. Requests wait in a scene's {@code Mailbox} or in the {@code
 * GlobalQueue}. {@code Change} takes one through its phases, and moves {@code SceneVisit}s on and
 * off the {@code SceneStack}. {@code Updater} and {@code Painter} give the scenes their time and
 * their canvas.
 *
 * <p>A hook on the way in, or of a running scene, throws a {@code SceneFailure} up to the stage. A
 * hook on the way out never does: it goes to {@code Failures}, so that all else is still freed.
 */
@NullMarked
package dev.sceneflow.runtime.internal.director;

import org.jspecify.annotations.NullMarked;
