package dev.sceneflow.model.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.HashSet;
import java.util.Set;

/** Names a flow's scenes simply, or in full where two share a simple name. */
public final class SceneNames {
  private final Set<String> ambiguous = new HashSet<>();

  public SceneNames(TransitionTable table) {
    Set<String> seen = new HashSet<>();
    for (SceneInfo scene : table.scenes()) {
      if (!seen.add(scene.simpleName())) {
        ambiguous.add(scene.simpleName());
      }
    }
  }

  /** The name to show for the scene with this canonical name. */
  public String of(String scene) {
    String simple = Names.simple(scene);
    return ambiguous.contains(simple) ? scene : simple;
  }
}
