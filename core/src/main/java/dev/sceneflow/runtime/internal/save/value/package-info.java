/**
 * How each saved type is written and read: one {@code Form} for each kind of type. Generated code
 * puts them together, through {@code SavedType}. Not API.
 */
@NullMarked
package dev.sceneflow.runtime.internal.save.value;

import org.jspecify.annotations.NullMarked;
