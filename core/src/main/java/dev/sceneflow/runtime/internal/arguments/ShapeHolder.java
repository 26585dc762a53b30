package dev.sceneflow.runtime.internal.arguments;

import dev.sceneflow.model.value.ValueShape;

/** Lets a {@code Parameter} show its shape to this package, with no method in the API. */
public abstract class ShapeHolder {
  final ValueShape<Class<?>> held;

  protected ShapeHolder(ValueShape<Class<?>> held) {
    this.held = held;
  }
}
