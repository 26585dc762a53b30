/** Describes a scene's arguments, and makes up those that nobody gave. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.arguments;

import org.jspecify.annotations.NullMarked;
