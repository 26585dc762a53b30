package dev.sceneflow.runtime.save;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link SaveFolder#read} found in a slot. */
public final class SaveSlot {
  private final Status status;
  private final @Nullable Snapshot snapshot;
  private final @Nullable Instant savedAt;
  private final @Nullable String problem;

  SaveSlot(
      Status status,
      @Nullable Snapshot snapshot,
      @Nullable Instant savedAt,
      @Nullable String problem) {
    this.status = status;
    this.snapshot = snapshot;
    this.savedAt = savedAt;
    this.problem = problem;
  }

  /** How the slot was found. */
  public Status status() {
    return status;
  }

  /** The save, if it is {@link Status#WHOLE} or {@link Status#PREVIOUS}. */
  public Optional<Snapshot> snapshot() {
    return Optional.ofNullable(snapshot);
  }

  /** When the file of {@link #snapshot} was last written. */
  public Optional<Instant> savedAt() {
    return Optional.ofNullable(savedAt);
  }

  /** What is wrong with the latest save, unless it is whole or there never was one. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  @Override
  public String toString() {
    return problem == null ? status.toString() : status + ": " + problem;
  }

  /** How a slot was found. */
  public enum Status {
    /** The latest save is good. */
    WHOLE,
    /** The latest save is damaged or gone, and the one before it is good. */
    PREVIOUS,
    /** Nothing was saved in this slot. */
    MISSING,
    /** No copy can be used. */
    DAMAGED,
    /** A later release of the game wrote it. */
    NEWER
  }
}
