package dev.sceneflow.benchmarks.game;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The service through which a benchmark reaches the {@link Player} on top. */
public final class Rally {
  @Nullable Player current;
  @Nullable Hoard hoard;
  float shownTime;
  long passes;

  /** The scene that loaded last. */
  public Player current() {
    return requireNonNull(current);
  }

  /** How many scenes have been unloaded. */
  public long passes() {
    return passes;
  }

  public Hoard hoard() {
    return requireNonNull(hoard);
  }
}
