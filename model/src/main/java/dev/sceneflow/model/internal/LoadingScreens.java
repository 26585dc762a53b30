package dev.sceneflow.model.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.HashSet;
import java.util.Set;

/**
 * The scenes that are no part of a flow's graph, since they are only ever named in a {@code via}.
 */
public final class LoadingScreens {
  private LoadingScreens() {}

  /** Their names. */
  public static Set<String> of(TransitionTable table) {
    Set<String> screens = new HashSet<>();
    table.transitions().forEach(transition -> transition.via().ifPresent(screens::add));
    table.transitions().forEach(transition -> transition.to().ifPresent(screens::remove));
    screens.removeIf(name -> isStart(table.scene(name)));
    return screens;
  }

  private static boolean isStart(SceneInfo scene) {
    return scene.initial() || scene.entry() || scene.failure();
  }
}
