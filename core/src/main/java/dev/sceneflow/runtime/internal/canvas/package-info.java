/** What every host's canvas shares: its state, its checks, and its images and fonts. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.canvas;

import org.jspecify.annotations.NullMarked;
