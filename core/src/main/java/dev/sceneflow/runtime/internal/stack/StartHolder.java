package dev.sceneflow.runtime.internal.stack;

/** Lets a {@code Wiring} show its start to this package, with no method in the API. */
public abstract class StartHolder {
  final StackDescription held;

  protected StartHolder(StackDescription held) {
    this.held = held;
  }
}
