/** The GLSL of two-image effects, for every host that draws with OpenGL. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.effects;

import org.jspecify.annotations.NullMarked;
