package dev.sceneflow.processor.saves;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.save.Stacks;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SavedSpec;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The saved classes of a flow, and the stacks that they can form. */
final class SavedGame {
  final FlowSpec flow;
  final TransitionTable table;
  final Stacks stacks;

  /** Every record, enum and sealed type that can be in a save. */
  final SortedMap<String, SavedParts> types = new TreeMap<>();

  private final Map<String, ClassSpec> byName = new TreeMap<>();
  private final Map<String, ClassSpec> byId = new HashMap<>();
  private final Set<String> dropped = new HashSet<>();

  SavedGame(FlowSpec flow, TransitionTable table) {
    this.flow = flow;
    this.table = table;
    stacks = new Stacks(table);
    for (ClassSpec spec : flow.classes()) {
      SavedSpec saved = spec.saved();
      if (saved != null) {
        byName.put(spec.name(), spec);
        byId.put(saved.id(), spec);
        saved.was().forEach(id -> byId.putIfAbsent(id, spec));
        types.putAll(saved.types());
      }
    }
    flow.scenes().forEach(scene -> dropped.addAll(scene.dropped()));
  }

  static SavedSpec saved(ClassSpec spec) {
    return requireNonNull(spec.saved());
  }

  /** In order of name. */
  Collection<ClassSpec> classes() {
    return byName.values();
  }

  /** The saved class of this canonical name. */
  Optional<ClassSpec> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /**
   * The class that has or had this id. A group and a layer are saved alike, so either may become
   * the other.
   */
  Optional<ClassSpec> withId(String id, boolean scene) {
    return Optional.ofNullable(byId.get(id))
        .filter(spec -> (spec.kind() == ClassKind.SCENE) == scene);
  }

  boolean isGameWide(ClassSpec spec) {
    return table.layers().stream()
        .anyMatch(layer -> layer.name().equals(spec.name()) && layer.group().isEmpty());
  }

  boolean isDropped(String id) {
    return dropped.contains(id);
  }

  /** The ids of the saved classes among these. */
  List<String> idsOf(Collection<String> names) {
    return names.stream()
        .flatMap(name -> named(name).stream())
        .map(spec -> saved(spec).id())
        .sorted()
        .toList();
  }

  /** The names of the groups and layers that are alive while a scene is on the stack. */
  List<String> sharedBy(String scene) {
    List<String> groups = table.groupsAround(scene).stream().map(GroupInfo::name).toList();
    Stream<String> layers =
        table.layers().stream()
            .filter(layer -> layer.group().map(groups::contains).orElse(true))
            .map(LayerInfo::name);
    return Stream.concat(groups.stream(), layers).toList();
  }
}
