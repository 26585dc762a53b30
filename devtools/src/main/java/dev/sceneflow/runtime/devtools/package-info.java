/**
 * Development mode. {@link dev.sceneflow.runtime.devtools.Development} joins its tools to a running
 * game; a game without it loads none of these classes. Not API.
 */
@NullMarked
package dev.sceneflow.runtime.devtools;

import org.jspecify.annotations.NullMarked;
