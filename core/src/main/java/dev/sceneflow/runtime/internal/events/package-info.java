/** Tells listeners, the log and the flight recorder what happens. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.events;

import org.jspecify.annotations.NullMarked;
