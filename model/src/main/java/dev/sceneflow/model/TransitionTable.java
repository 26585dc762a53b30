package dev.sceneflow.model;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.checks.FlowChecks;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.runs.PlaceMapHolder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game's whole flow, immutable. The compiler checks and draws the same table that the game plays.
 *
 * <p>Scenes and groups are in order of name, and a scene's transitions in the order declared, so
 * nothing depends on the order in which files were compiled.
 */
@SuppressWarnings("exports")
public final class TransitionTable extends PlaceMapHolder {
  private final Map<String, SceneInfo> scenesByName = new HashMap<>();
  private final Map<String, List<TransitionInfo>> waysOut = new HashMap<>();
  private final Map<String, GroupInfo> groupsByName = new TreeMap<>();
  private final List<SceneInfo> scenes;
  private final List<GroupInfo> groups;
  private final List<LayerInfo> layers;
  private final List<TransitionInfo> globals;
  private final List<TransitionInfo> transitions;

  private TransitionTable(
      Collection<SceneInfo> scenes,
      Collection<GroupInfo> groups,
      Collection<LayerInfo> layers,
      Collection<TransitionInfo> transitions) {
    for (SceneInfo scene : scenes) {
      if (scenesByName.put(scene.name(), scene) != null) {
        throw new IllegalArgumentException("The scene " + scene + " is listed twice.");
      }
      waysOut.put(scene.name(), new ArrayList<>());
    }
    this.scenes = List.copyOf(new TreeMap<>(scenesByName).values());

    for (GroupInfo group : groups) {
      groupsByName.put(group.name(), group);
    }
    this.groups = List.copyOf(groupsByName.values());
    List<LayerInfo> bottomFirst = new ArrayList<>(layers);
    if (layers.size() > 1) {
      bottomFirst.sort(Comparator.comparingInt(LayerInfo::order).thenComparing(LayerInfo::name));
    }
    this.layers = List.copyOf(bottomFirst);

    Map<String, TransitionInfo> globalsByName = new TreeMap<>();
    for (TransitionInfo transition : transitions) {
      requireListed(transition.to());
      requireListed(transition.via());
      if (transition.isGlobal()) {
        globalsByName.put(transition.name(), transition);
      } else {
        from(transition.from().orElseThrow()).add(transition);
      }
    }
    this.globals = List.copyOf(globalsByName.values());

    List<TransitionInfo> ordered = new ArrayList<>();
    for (SceneInfo scene : this.scenes) {
      List<TransitionInfo> frozen = List.copyOf(from(scene.name()));
      waysOut.put(scene.name(), frozen);
      ordered.addAll(frozen);
    }
    ordered.addAll(globals);
    this.transitions = List.copyOf(ordered);
  }

  /**
   * Makes a table.
   *
   * @throws IllegalArgumentException if a scene is listed twice, or a transition names one that is
   *     not listed
   */
  public static TransitionTable of(
      Collection<SceneInfo> scenes,
      Collection<GroupInfo> groups,
      Collection<TransitionInfo> transitions) {
    return of(scenes, groups, List.of(), transitions);
  }

  /** Makes a table that has layers. */
  public static TransitionTable of(
      Collection<SceneInfo> scenes,
      Collection<GroupInfo> groups,
      Collection<LayerInfo> layers,
      Collection<TransitionInfo> transitions) {
    return new TransitionTable(scenes, groups, layers, transitions);
  }

  /** Every scene. */
  public List<SceneInfo> scenes() {
    return scenes;
  }

  /** Every group. */
  public List<GroupInfo> groups() {
    return groups;
  }

  /** Every layer, by its order and then by its name. */
  public List<LayerInfo> layers() {
    return layers;
  }

  /** Every transition, scene by scene, and then the global ones. */
  public List<TransitionInfo> transitions() {
    return transitions;
  }

  /** The transitions that can be requested from anywhere. */
  public List<TransitionInfo> globals() {
    return globals;
  }

  /** The scene that the game starts at; empty in a library of scenes. */
  public Optional<SceneInfo> initial() {
    return scenes.stream().filter(SceneInfo::initial).findFirst();
  }

  /** The scene whose class has this canonical name. */
  public SceneInfo scene(String name) {
    SceneInfo scene = scenesByName.get(name);
    if (scene == null) {
      throw unknown(name);
    }
    return scene;
  }

  /** The ways out of the scene whose class has this canonical name. */
  public List<TransitionInfo> from(String scene) {
    List<TransitionInfo> found = waysOut.get(scene);
    if (found == null) {
      throw unknown(scene);
    }
    return found;
  }

  /** The groups that enclose a scene, innermost first. */
  public List<GroupInfo> groupsAround(String scene) {
    List<GroupInfo> around = new ArrayList<>();
    for (Optional<GroupInfo> group = scene(scene).group().map(groupsByName::get);
        group.isPresent() && !around.contains(group.get());
        group = group.get().parent().map(groupsByName::get)) {
      around.add(group.get());
    }
    return List.copyOf(around);
  }

  /** Checks the flow as the compiler does when it is given no option. */
  public List<Finding> check() {
    return check(CheckPolicy.defaults());
  }

  /**
   * Checks the flow, and returns the findings check by check, without those that a scene allows.
   *
   * <p>A game's own table reads its places for this. Which navigator methods and places the code
   * names shows only in its sources, so the compiler alone finds what follows from that. A table
   * with no initial scene has no runs to check, and so no findings.
   */
  public List<Finding> check(CheckPolicy policy) {
    return FlowChecks.run(this, PlaceMap.behind(this), Mentions.UNKNOWN, policy).stream()
        .map(violation -> new Finding(violation, policy.severityOf(violation.check())))
        .collect(toImmutableList());
  }

  private void requireListed(Optional<String> scene) {
    if (scene.isPresent() && !scenesByName.containsKey(scene.get())) {
      throw unknown(scene.get());
    }
  }

  private IllegalArgumentException unknown(String name) {
    return new IllegalArgumentException(
        "The flow has no scene \"" + name + "\"." + Names.didYouMean(name, scenesByName.keySet()));
  }
}
