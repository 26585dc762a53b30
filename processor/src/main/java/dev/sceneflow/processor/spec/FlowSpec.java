package dev.sceneflow.processor.spec;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every scene, group and layer read so far, in order of name. */
public final class FlowSpec {
  private final SortedMap<String, SceneSpec> scenes = new TreeMap<>();
  private final SortedMap<String, GroupSpec> groups = new TreeMap<>();
  private final SortedMap<String, LayerSpec> layers = new TreeMap<>();
  private boolean intact = true;

  public void add(FlowClass read) {
    String name = read.type().name();
    if (read instanceof SceneSpec scene) {
      scenes.put(name, scene);
    } else if (read instanceof GroupSpec group) {
      groups.put(name, group);
    } else if (read instanceof LayerSpec layer) {
      layers.put(name, layer);
    }
  }

  /** Notes that a mistake has kept something out of the graph. */
  public void markIncomplete() {
    intact = false;
  }

  /** Whether the graph is all that the user meant, so that findings about it are true. */
  public boolean isIntact() {
    return intact;
  }

  public Collection<SceneSpec> scenes() {
    return Collections.unmodifiableCollection(scenes.values());
  }

  /** The scenes that this build compiles, without those of libraries. */
  public List<SceneSpec> ownScenes() {
    return scenes.values().stream().filter(scene -> !scene.type().external()).toList();
  }

  public List<ClassSpec> ownClasses() {
    return classes().stream().filter(spec -> !spec.external()).toList();
  }

  /** The scene of this canonical name, which the flow must have. */
  public SceneSpec scene(String name) {
    return requireNonNull(scenes.get(name), name);
  }

  /** The layers' classes, the groups', and then the scenes'. */
  public List<ClassSpec> classes() {
    return Stream.of(layers, groups, scenes)
        .flatMap(kind -> kind.values().stream())
        .map(FlowClass::type)
        .toList();
  }

  public boolean isScene(String name) {
    return scenes.containsKey(name);
  }

  /** The global transitions. Targets with the same simple name are told apart by their packages. */
  public List<TransitionSpec> globals() {
    List<TransitionSpec> globals =
        scenes.values().stream().map(SceneSpec::global).filter(Objects::nonNull).toList();
    Map<String, Long> uses =
        globals.stream()
            .collect(Collectors.groupingBy(global -> global.info().name(), Collectors.counting()));
    return globals.stream()
        .map(global -> uses.getOrDefault(global.info().name(), 0L) > 1 ? qualified(global) : global)
        .toList();
  }

  private static TransitionSpec qualified(TransitionSpec global) {
    String target = global.info().to().orElseThrow();
    boolean push = global.info().kind() == TransitionInfo.Kind.PUSH;
    TransitionInfo info =
        TransitionSpec.global(push, "to" + Generated.qualifiedWord(target), target);
    return new TransitionSpec(info, global.site(), global.arguments(), global.result());
  }

  /** Every transition, scene by scene, and then the global ones. */
  public List<TransitionSpec> transitions() {
    List<TransitionSpec> all = new ArrayList<>();
    scenes.values().forEach(scene -> all.addAll(scene.transitions()));
    all.addAll(globals());
    return all;
  }

  public TransitionTable table() {
    return TransitionTable.of(
        scenes.values().stream().map(SceneSpec::info).toList(),
        groups.values().stream().map(GroupSpec::info).toList(),
        layers.values().stream().map(LayerSpec::info).toList(),
        transitions().stream()
            .map(TransitionSpec::info)
            .filter(info -> info.to().map(this::isScene).orElse(true))
            .filter(info -> info.via().map(this::isScene).orElse(true))
            .toList());
  }
}
