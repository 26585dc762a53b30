package dev.sceneflow.model.save;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The stacks that a flow allows: which scene can be at the bottom, and which directly above which.
 */
public final class Stacks {
  private final TransitionTable table;
  private final Set<String> bottoms;
  private final Map<String, Set<String>> standIns = new ConcurrentHashMap<>();

  public Stacks(TransitionTable table) {
    this.table = table;
    Stream<String> starts =
        table.scenes().stream()
            .filter(scene -> scene.initial() || scene.entry() || scene.failure())
            .map(SceneInfo::name);
    bottoms = withReplacements(Stream.concat(starts, targets(table.transitions(), Kind.RESET)));
  }

  public boolean canBeAtBottom(String scene) {
    return bottoms.contains(scene);
  }

  /** The scene's own pushes, and then the global ones. */
  public List<TransitionInfo> pushesOnto(String scene) {
    return Stream.concat(
            table.from(scene).stream(),
            table.globals().stream().filter(global -> !global.to().equals(Optional.of(scene))))
        .filter(way -> way.kind() == Kind.PUSH)
        .collect(toImmutableList());
  }

  /**
   * The scenes that can stand in the place which a push makes: its target, and what replaces that.
   */
  public Set<String> placedBy(TransitionInfo push) {
    return standIns.computeIfAbsent(push.to().orElseThrow(), to -> withReplacements(Stream.of(to)));
  }

  /**
   * The push that a save means by a name and a result method. Either may have been renamed since,
   * but with neither a result could go to the wrong method.
   */
  public Optional<TransitionInfo> push(
      String lower, String upper, String name, Optional<String> onResult) {
    ToIntFunction<TransitionInfo> likeness =
        push -> (push.name().equals(name) ? 2 : 0) + (push.onResult().equals(onResult) ? 1 : 0);
    return pushesOnto(lower).stream()
        .filter(push -> likeness.applyAsInt(push) > 0 && placedBy(push).contains(upper))
        .max(Comparator.comparingInt(likeness));
  }

  private Set<String> withReplacements(Stream<String> scenes) {
    Set<String> found = new LinkedHashSet<>();
    Queue<String> queue = scenes.collect(Collectors.toCollection(ArrayDeque::new));
    while (!queue.isEmpty()) {
      String scene = queue.remove();
      if (found.add(scene)) {
        targets(table.from(scene), Kind.REPLACE).forEach(queue::add);
      }
    }
    return found;
  }

  private static Stream<String> targets(List<TransitionInfo> ways, Kind kind) {
    return ways.stream().filter(way -> way.kind() == kind).map(way -> way.to().orElseThrow());
  }
}
