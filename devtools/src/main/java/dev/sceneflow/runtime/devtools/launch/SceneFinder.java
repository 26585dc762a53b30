package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Finds the scene that someone typed the name of, with as much of its package as they liked. */
final class SceneFinder {
  private SceneFinder() {}

  /** The scenes that it could mean. An exact spelling rules out the loose ones. */
  static List<String> matches(TransitionTable table, String typed) {
    List<String> names = table.scenes().stream().map(SceneInfo::name).toList();
    if (names.contains(typed)) {
      return List.of(typed);
    }
    List<String> exact = names.stream().filter(name -> name.endsWith("." + typed)).toList();
    return exact.isEmpty()
        ? names.stream().filter(name -> Spelling.match(typed, endings(name)).isPresent()).toList()
        : exact;
  }

  static String require(TransitionTable table, StartSettings settings) {
    List<String> matches = matches(table, settings.scene());
    if (matches.size() == 1) {
      return matches.get(0);
    }
    List<String> simpleNames = table.scenes().stream().map(SceneInfo::simpleName).toList();
    String bare = Names.simple(settings.scene().replaceFirst("\\.(class|java)?$", ""));
    throw new LaunchException(
        settings.source(),
        matches.isEmpty()
            ? "There is no scene \""
                + settings.scene()
                + "\"."
                + Names.didYouMean(bare, simpleNames)
                + " --list-scenes shows them all."
            : '"'
                + settings.scene()
                + "\" could be "
                + String.join(" or ", matches)
                + ". Say which.");
  }

  private static List<String> endings(String name) {
    List<String> endings = new ArrayList<>(List.of(name));
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      endings.add(name.substring(dot + 1));
    }
    return endings;
  }
}
