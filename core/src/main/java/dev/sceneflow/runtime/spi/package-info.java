/**
 * What generated code is written against. A host names {@link dev.sceneflow.runtime.spi.Registry},
 * and a game none of it.
 */
@NullMarked
package dev.sceneflow.runtime.spi;

import org.jspecify.annotations.NullMarked;
