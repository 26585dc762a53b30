/** The GLFW window, and the OpenGL surface that scenes and effects are drawn on. Not API. */
@NullMarked
package dev.sceneflow.runtime.lwjgl.internal;

import org.jspecify.annotations.NullMarked;
