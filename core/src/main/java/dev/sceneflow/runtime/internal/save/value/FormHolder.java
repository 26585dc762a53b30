package dev.sceneflow.runtime.internal.save.value;

/** Lets a {@code SavedType} show its form to the runtime, with no method in the API. */
public abstract class FormHolder {
  final Form held;

  protected FormHolder(Form held) {
    this.held = held;
  }
}
