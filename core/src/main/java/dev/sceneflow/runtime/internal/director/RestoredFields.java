package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.internal.save.Restoration;
import dev.sceneflow.runtime.internal.save.SnapshotDraft;
import dev.sceneflow.runtime.spi.Binding;
import java.util.ArrayList;
import java.util.List;

/**
 * Saved fields that wait for their instances to be constructed: those of a restore, and those of a
 * game-wide layer that has ended.
 */
final class RestoredFields {
  /** A scene that is on the stack twice has two, the lower first. */
  private final List<Restoration.Fields> waiting = new ArrayList<>();

  /** They replace any that wait for the same classes. */
  void add(List<Restoration.Fields> fields) {
    fields.forEach(each -> waiting.removeIf(older -> older.owner().type() == each.owner().type()));
    waiting.addAll(fields);
  }

  /** A layer that failed is made again, and one that has unloaded is in the last snapshots. */
  <T> void keepIfGameWide(Binding<T> binding, T ending) {
    if (SnapshotDraft.isGameWide(binding)) {
      add(List.of(new Restoration.Fields(binding, binding.savedFields(ending))));
    }
  }

  <T> void setOn(Binding<T> binding, T instance) {
    for (int i = 0; i < waiting.size(); i++) {
      if (waiting.get(i).owner().type() == binding.type()) {
        waiting.remove(i).setOn(binding, instance);
        return;
      }
    }
  }

  void addGameWideTo(SnapshotDraft draft) {
    waiting.stream()
        .filter(each -> SnapshotDraft.isGameWide(each.owner()))
        .forEach(draft::absentLayer);
  }

  void dropAllButGameWide() {
    waiting.removeIf(each -> !SnapshotDraft.isGameWide(each.owner()));
  }
}
