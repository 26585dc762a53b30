package dev.sceneflow.runtime.internal.stack;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.ShortestRuns;
import dev.sceneflow.model.runs.Trail;
import dev.sceneflow.runtime.save.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Scenes with their arguments, bottom first. The director builds every stack that no transition
 * leads to from one of these: at the start, after a failure, for a jump and for a reload.
 */
public record StackDescription(List<Entry> entries) {
  public static final StackDescription EMPTY = new StackDescription(List.of());

  public StackDescription {
    entries = List.copyOf(entries);
  }

  /** What a wiring's {@code startAt} was given, oldest first. */
  public static StackDescription chosenIn(StartHolder wiring) {
    return wiring.held;
  }

  /** What a wiring's {@code startFrom} was given, unless {@code startAt} came after. */
  public static Optional<Snapshot> saveIn(StartHolder wiring) {
    return Optional.ofNullable(wiring.save);
  }

  /** This stack with one more scene on top, which is named by its class's canonical name. */
  public StackDescription then(String scene, @Nullable Object... arguments) {
    List<Entry> longer = new ArrayList<>(entries);
    longer.add(new Entry(scene, arguments, null));
    return new StackDescription(longer);
  }

  public Optional<Entry> top() {
    return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
  }

  /** The arguments of the highest entry for this scene. */
  public Optional<List<@Nullable Object>> argumentsOf(String scene) {
    return entries.stream()
        .filter(entry -> entry.scene().equals(scene))
        .reduce((lower, higher) -> higher)
        .map(Entry::arguments);
  }

  /**
   * The stack that the shortest run to the top scene leaves, or that scene alone if it needs
   * nothing beneath it or no run reaches it. A scene that this description has keeps its arguments,
   * and any other gets those of {@code missing}.
   */
  public StackDescription completed(
      TransitionTable table, Function<String, @Nullable Object[]> missing) {
    SceneInfo top = table.scene(top().orElseThrow().scene());
    Optional<Trail> run =
        top.entry() || top.initial()
            ? Optional.empty()
            : ShortestRuns.of(table).trailTo(top.name());
    List<String> scenes = run.map(Trail::stack).orElse(List.of(top.name()));
    List<TransitionInfo> pushes = run.map(Trail::pushes).orElse(List.of());
    List<Entry> completed = new ArrayList<>();
    for (int i = 0; i < scenes.size(); i++) {
      String scene = scenes.get(i);
      completed.add(
          new Entry(
              scene,
              argumentsOf(scene).map(List::toArray).orElseGet(() -> missing.apply(scene)),
              i == 0 ? null : pushes.get(i - 1)));
    }
    return new StackDescription(completed);
  }

  /** What {@link #completed} puts beneath a scene, bottom first. */
  public static List<String> scenesBeneath(TransitionTable table, String scene) {
    List<Entry> all = EMPTY.then(scene).completed(table, lower -> new Object[0]).entries();
    return all.stream().limit(all.size() - 1).map(Entry::scene).collect(toImmutableList());
  }

  /**
   * One scene.
   *
   * @param push the transition that made its place on the stack, whose effect going back reverses
   */
  public record Entry(
      String scene, List<@Nullable Object> arguments, @Nullable TransitionInfo push) {
    public Entry(String scene, @Nullable Object[] arguments, @Nullable TransitionInfo push) {
      this(scene, Collections.unmodifiableList(Arrays.asList(arguments.clone())), push);
    }
  }
}
