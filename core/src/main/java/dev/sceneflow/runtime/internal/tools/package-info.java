/** Where development mode and the test kit plug into a game. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.tools;

import org.jspecify.annotations.NullMarked;
