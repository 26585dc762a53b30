/** Menus and dialogs, made of nodes. */
@NullMarked
package dev.sceneflow.sample.ui;

import org.jspecify.annotations.NullMarked;
