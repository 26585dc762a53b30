/**
 * A small retained tree of shapes, images and text that answers to the pointer: enough for a menu
 * of buttons. Start at {@link dev.sceneflow.runtime.node.Node}.
 */
@NullMarked
package dev.sceneflow.runtime.node;

import org.jspecify.annotations.NullMarked;
