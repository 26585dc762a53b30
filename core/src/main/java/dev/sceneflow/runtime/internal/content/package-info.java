/** What the director knows of places, or of anything else that a visit may be set in. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.content;

import org.jspecify.annotations.NullMarked;
