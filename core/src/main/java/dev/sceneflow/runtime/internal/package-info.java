/** The runtime's workings. Nothing in or under this package is API. */
@NullMarked
package dev.sceneflow.runtime.internal;

import org.jspecify.annotations.NullMarked;
