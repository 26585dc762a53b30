/**
 * For playing a flow inside another loop. A host implements {@link
 * dev.sceneflow.runtime.host.Surface} and drives a {@link dev.sceneflow.runtime.host.Director}.
 */
@NullMarked
package dev.sceneflow.runtime.host;

import org.jspecify.annotations.NullMarked;
