package dev.sceneflow.runtime.devtools.launch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.arguments.Spelling;
import dev.sceneflow.runtime.internal.arguments.Values;
import dev.sceneflow.runtime.internal.director.Backstage;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game that starts at a chosen scene, with arguments for it and for the scenes beneath it. */
public final class StartingStack implements Registry {
  private final Wiring wiring;

  /** Bottom first. */
  private final Map<SceneBinding<?>, @Nullable Object[]> beneath = new LinkedHashMap<>();

  /**
   * A text named like {@code Level.number} is for that scene beneath. What those are not given is
   * made up.
   *
   * @throws IllegalArgumentException if an argument is unknown, missing or no value of its type
   */
  StartingStack(Wiring game, String scene, Map<String, String> texts) {
    SceneBinding<?> top = game.scene(scene);
    Map<String, String> rest = new LinkedHashMap<>(texts);
    for (String name : Backstage.scenesBeneath(game.table(), scene)) {
      SceneBinding<?> lower = game.scene(name);
      beneath.put(lower, Arguments.parse(lower, takeTextsOf(lower, top, rest)));
    }
    wiring = game.startAt(scene, Arguments.parse(top, rest));
  }

  @Override
  public Wiring wiring() {
    return wiring;
  }

  /** The wiring has the top scene's arguments only, so this starts the game over with all. */
  public void applyTo(Backstage backstage) {
    Wiring.Start start = wiring.start().orElseThrow();
    backstage.jump(
        start.scene(),
        start.arguments().toArray(),
        lower -> requireNonNull(beneath.get(wiring.scene(lower.info().name()))));
  }

  /** Reads like {@code Pause above Level(3)}. */
  @Override
  public String toString() {
    Wiring.Start start = wiring.start().orElseThrow();
    Deque<String> topFirst = new ArrayDeque<>();
    beneath.forEach((scene, values) -> topFirst.push(call(scene.info().name(), values)));
    topFirst.push(call(start.scene(), start.arguments().toArray()));
    return String.join(" above ", topFirst);
  }

  private static Map<String, String> takeTextsOf(
      SceneBinding<?> lower, SceneBinding<?> top, Map<String, String> rest) {
    Map<String, String> texts = new LinkedHashMap<>();
    Arguments.leaves(lower)
        .forEach(
            (name, leaf) ->
                texts.put(name, Values.canMake(leaf) ? Values.text(Values.makeUp(leaf)) : ""));
    for (String typed : List.copyOf(rest.keySet())) {
      String[] parts = typed.split("\\.", 2);
      if (parts.length == 2
          && Spelling.match(parts[0], List.of(lower.info().simpleName())).isPresent()
          && Spelling.match(typed, Arguments.leaves(top).keySet()).isEmpty()) {
        texts.remove(parts[1]);
        texts.put(parts[1], rest.remove(typed));
      }
    }
    return texts;
  }

  private static String call(String scene, @Nullable Object[] values) {
    return Names.simple(scene)
        + (values.length == 0
            ? ""
            : Stream.of(values)
                .map(value -> Values.text(requireNonNull(value)))
                .collect(joining(", ", "(", ")")));
  }
}
