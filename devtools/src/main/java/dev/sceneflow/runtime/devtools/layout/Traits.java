package dev.sceneflow.runtime.devtools.layout;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a picture of a flow says of a scene in words, since no line shows it. */
public final class Traits {
  private Traits() {}

  /** Reads like {@code start, exit}. */
  public static Map<String, String> byScene(TransitionTable table) {
    Set<String> global =
        table.globals().stream().flatMap(way -> way.to().stream()).collect(Collectors.toSet());
    Set<String> via =
        table.transitions().stream().flatMap(way -> way.via().stream()).collect(Collectors.toSet());
    Map<String, String> traits = new HashMap<>();
    for (SceneInfo scene : table.scenes()) {
      List<TransitionInfo.Kind> kinds =
          table.from(scene.name()).stream().map(TransitionInfo::kind).toList();
      traits.put(
          scene.name(),
          Stream.of(
                  scene.initial() ? "start" : "",
                  scene.entry() ? "entry" : "",
                  scene.failure() ? "failure" : "",
                  global.contains(scene.name()) ? "anywhere" : "",
                  via.contains(scene.name()) ? "via" : "",
                  kinds.contains(TransitionInfo.Kind.BACK) ? "back" : "",
                  kinds.contains(TransitionInfo.Kind.EXIT) ? "exit" : "")
              .filter(trait -> !trait.isEmpty())
              .collect(joining(", ")));
    }
    return traits;
  }
}
