/**
 * The director's workings. Not API.
 *
 * <p>{@code RunningGame} makes the parts, hands each what it uses, and runs the frames.
 *
 * <ul>
 *   <li>A {@code Request} to leave passes a visit's {@code WaysOut} and waits in its {@code
 *       Mailbox}, or waits in the {@code GlobalQueue}. The {@code RequestQueue} says whose turn it
 *       is.
 *   <li>{@code Change} takes one request through its phases. It brings the {@code IncomingVisit}
 *       onto the {@code SceneStack}, which also keeps the {@code RetainedVisits} and the {@code
 *       LiveGroups} and {@code LiveLayers}.
 *   <li>A {@code SceneVisit} is a {@code Lifetime}, which a group has too, with {@code FrameHooks}
 *       and ways out. A {@code LiveLayer} has no ways out. {@code Presence} tells each lifetime of
 *       the focus.
 *   <li>{@code Updater} gives the scenes their input and time. {@code Painter} draws them, and
 *       {@code EffectPainter} the change.
 * </ul>
 *
 * <p>A hook on the way in, or of a running scene, throws a {@code SceneFailure} up to the frame,
 * which shows the {@code FailureScene}. A hook on the way out never does, so that all else is still
 * freed.
 */
@NullMarked
package dev.sceneflow.runtime.internal.director;

import org.jspecify.annotations.NullMarked;
