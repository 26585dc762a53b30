/** What the test kit asks of a module that has a window. Not API. */
@NullMarked
package dev.sceneflow.runtime.testing.internal;

import org.jspecify.annotations.NullMarked;
