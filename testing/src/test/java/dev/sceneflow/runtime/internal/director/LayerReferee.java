package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists each breach of the rules for layers, and of those for the focus and for suspending. */
final class LayerReferee {
  final List<String> fouls = new ArrayList<>();
  final Set<String> sights = new HashSet<>();

  private final Map<Puppet, Set<String>> hooksSoFar = new HashMap<>();
  private final Set<Puppet> unfocused = new HashSet<>();
  private final List<String> frame = new ArrayList<>();
  private boolean gameWideLayerThrew;

  static boolean isScene(Puppet puppet) {
    return !(puppet instanceof Toasts || puppet instanceof Hud || puppet instanceof Match);
  }

  /** Sees the hooks of scenes too. */
  void hook(Puppet puppet, String hook, Runnable body) {
    frame.add(puppet.name() + "." + hook);
    Set<String> before = hooksSoFar.computeIfAbsent(puppet, unused -> new HashSet<>());
    boolean loaded = before.contains("load") && !before.contains("unload");
    switch (hook) {
      case "new", "load" -> expect(!before.contains(hook), puppet, hook + " ran twice");
      case "focus" ->
          expect(
              loaded && (puppet.focused ? unfocused.remove(puppet) : unfocused.add(puppet)),
              puppet,
              "heard no news of the focus");
      case "resume" -> expect(loaded && before.remove("suspend"), puppet, "resumed unsuspended");
      case "update", "render" ->
          expect(loaded && before.contains("resize"), puppet, hook + " came out of order");
      default -> expect(loaded || isScene(puppet), puppet, hook + " ran unloaded");
    }
    if (puppet instanceof Hud) {
      expect(isLoaded(Match.class), puppet, hook + " ran outside its group's life");
      sights.add("group's layer");
    }
    // One that throws in these has still had its turn.
    if (!hook.equals("load")) {
      before.add(hook);
    }
    try {
      body.run();
    } catch (RuntimeException planted) {
      gameWideLayerThrew |= puppet instanceof Toasts;
      sights.add(puppet.name() + " threw");
      throw planted;
    }
    before.add(hook);
  }

  void beginFrame() {
    frame.clear();
  }

  /** For a frame in which nothing failed. */
  void endFrame(boolean hasGameWideLayer) {
    List<String> drawn = frame.stream().filter(call -> call.endsWith(".render")).toList();
    if (hasGameWideLayer && !gameWideLayerThrew) {
      expect(
          Collections.frequency(frame, "Toasts.update") == 1, "a game-wide layer missed a frame");
      expect(
          drawn.isEmpty() || drawn.indexOf("Toasts.render") == drawn.size() - 1,
          "a game-wide layer was not drawn once, and last");
    }
    expect(Collections.frequency(frame, "Hud.update") <= 1, "a group's layer was updated twice");
    for (int i = 0; i < drawn.size(); i++) {
      expect(
          !drawn.get(i).equals("Hud.render") || (i > 0 && !drawn.get(i - 1).equals("Hud.render")),
          "a group's layer was drawn after no scene");
    }
  }

  /** For when the game has ended. */
  void gameEnded() {
    for (Class<?> type : List.of(Toasts.class, Hud.class, Match.class)) {
      expect(!isLoaded(type), type.getSimpleName() + " was never unloaded");
    }
  }

  private boolean isLoaded(Class<?> type) {
    return hooksSoFar.entrySet().stream()
        .anyMatch(
            each ->
                type.isInstance(each.getKey())
                    && each.getValue().contains("load")
                    && !each.getValue().contains("unload"));
  }

  private void expect(boolean holds, Puppet puppet, String foul) {
    expect(holds, puppet.name() + ": " + foul);
  }

  private void expect(boolean holds, String foul) {
    if (!holds) {
      fouls.add(foul);
    }
  }
}
