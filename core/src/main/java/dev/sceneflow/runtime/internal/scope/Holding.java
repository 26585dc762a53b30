package dev.sceneflow.runtime.internal.scope;

/**
 * One thing that a scope holds, for tools to show.
 *
 * @param bytes its size, or 0 if it has none that can be asked for
 */
public record Holding(Kind kind, long bytes) {
  /** What a scope can hold. */
  public enum Kind {
    FILE,
    IMAGE,
    FONT,
    ARENA,
    RESOURCE,
    SUBSCRIPTION,
    TIMER,
    TASK
  }
}
