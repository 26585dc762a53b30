/** Makes scenes' arguments from text, or from nothing. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.arguments;

import org.jspecify.annotations.NullMarked;
