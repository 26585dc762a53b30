package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Saved;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.save.Snapshots;
import java.util.List;

/** A scene whose save is a long list. */
@Saved
@Scene(entry = true, allow = Check.DEAD_END)
public final class Hoard {
  @Saved public List<Item> items = List.of();
  public final Snapshots snapshots;

  Hoard(Rally rally, Snapshots snapshots) {
    this.snapshots = snapshots;
    rally.hoard = this;
  }

  /** Five values. */
  public record Item(String name, Kind kind, int count, float weight, boolean cursed) {}

  /** What an item is. */
  public enum Kind {
    TOOL,
    FOOD,
    GEM
  }
}
