/** What scopes own: assets, timers and background tasks. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.scope;

import org.jspecify.annotations.NullMarked;
