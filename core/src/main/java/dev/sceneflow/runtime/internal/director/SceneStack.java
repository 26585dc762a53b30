package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.spi.GroupBinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The scenes that are loaded: those on the stack, those retained off it, and their groups. */
final class SceneStack {
  private final Context context;

  /** Bottom first. */
  private final List<SceneVisit<?>> visits = new ArrayList<>();

  private final Map<SceneType, SceneVisit<?>> retained = new LinkedHashMap<>();

  /** Oldest first, so a group comes after those that enclose it. */
  private final List<GroupVisit<?>> groups = new ArrayList<>();

  private @Nullable SceneVisit<?> top;

  SceneStack(Context context) {
    this.context = context;
  }

  List<SceneVisit<?>> visits() {
    return visits;
  }

  List<GroupVisit<?>> groups() {
    return groups;
  }

  @Nullable SceneVisit<?> top() {
    return top;
  }

  void push(SceneVisit<?> visit) {
    visits.add(visit);
    visit.sceneType.visitsOnStack++;
    top = visit;
  }

  /** Takes the top scene off, and unloads it unless it is retained. */
  void pop(boolean mayRetain) {
    SceneVisit<?> leaving = requireNonNull(top);
    leaving.hide();
    visits.remove(visits.size() - 1);
    leaving.sceneType.visitsOnStack--;
    top = visits.isEmpty() ? null : visits.get(visits.size() - 1);
    if (mayRetain && leaving.sceneType.info.retain() && !context.failures.any()) {
      // The push's callback would keep the scene that made it from being collected.
      leaving.pushedBy = null;
      SceneVisit<?> older = retained.put(leaving.sceneType, leaving);
      if (older != null) {
        older.unload();
      }
    } else {
      leaving.unload();
    }
  }

  void popAll(boolean mayRetain) {
    while (top != null) {
      pop(mayRetain);
    }
  }

  /** The retained visit if its arguments are equal, and otherwise a new one in loaded groups. */
  SceneVisit<?> visitTo(SceneType type, @Nullable Object[] arguments) {
    SceneVisit<?> kept = type.info.retain() ? retained.remove(type) : null;
    if (kept != null) {
      if (Arrays.deepEquals(kept.arguments(), arguments)) {
        return kept;
      }
      kept.unload();
      context.failures.throwIfAny();
    }
    type.resolveRoutes(context.types);
    return new SceneVisit<>(type.binding, type, arguments, enterGroups(type), context);
  }

  /**
   * Whether a visit to {@code type} with these arguments will find itself loaded once {@code
   * leaving} has left.
   */
  boolean willReuse(SceneType type, @Nullable Object[] arguments, List<SceneVisit<?>> leaving) {
    SceneVisit<?> candidate =
        leaving.stream()
            .filter(visit -> visit.sceneType == type)
            .findFirst()
            .orElse(retained.get(type));
    return type.info.retain()
        && candidate != null
        && Arrays.deepEquals(candidate.arguments(), arguments);
  }

  /**
   * Ends the groups that neither the stack nor {@code next} is in, innermost first, and with them
   * their retained scenes.
   */
  void leaveGroups(@Nullable SceneType next) {
    for (int i = groups.size() - 1; i >= 0; i--) {
      GroupVisit<?> group = groups.get(i);
      if (!hasMemberOnStack(group)
          && (next == null
              || next.groups.stream().noneMatch(wanted -> wanted.type() == group.type()))) {
        unloadRetained(visit -> visit.groups().contains(group));
        groups.remove(i).release();
      }
    }
  }

  void unloadRetained(Predicate<SceneVisit<?>> which) {
    List<SceneVisit<?>> oldestFirst = retained.values().stream().filter(which).toList();
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      retained.remove(oldestFirst.get(i).sceneType);
      oldestFirst.get(i).unload();
    }
  }

  private boolean hasMemberOnStack(GroupVisit<?> group) {
    return visits.stream().anyMatch(visit -> visit.groups().contains(group));
  }

  private List<GroupVisit<?>> enterGroups(SceneType member) {
    if (member.groups.isEmpty()) {
      return List.of();
    }
    List<GroupVisit<?>> entered = new ArrayList<>();
    for (GroupBinding<?> binding : member.groups) {
      entered.add(enter(binding, entered));
    }
    return entered;
  }

  private GroupVisit<?> enter(GroupBinding<?> binding, List<GroupVisit<?>> enclosing) {
    for (GroupVisit<?> live : groups) {
      if (live.type() == binding.type()) {
        return live;
      }
    }
    GroupVisit<?> group = new GroupVisit<>(binding, List.copyOf(enclosing), context);
    // Listed first, so that its scope is closed even if it fails to load.
    groups.add(group);
    group.construct();
    group.load();
    return group;
  }
}
