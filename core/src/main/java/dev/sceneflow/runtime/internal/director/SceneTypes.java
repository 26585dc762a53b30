package dev.sceneflow.runtime.internal.director;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.Spots;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the table's names to objects, as scenes are first needed. For the game thread only. */
final class SceneTypes {
  private final Wiring wiring;
  private final Map<String, SceneType> scenes = new HashMap<>();
  private final Map<String, GroupBinding<?>> groups = new HashMap<>();

  SceneTypes(Wiring wiring) {
    this.wiring = wiring;
    for (GroupBinding<?> group : wiring.groups()) {
      groups.put(group.info().name(), group);
    }
  }

  SceneType named(String name) {
    SceneType type = scenes.get(name);
    if (type == null) {
      SceneBinding<?> binding = wiring.scene(name);
      type =
          new SceneType(
              binding,
              groupsOf(binding.info()),
              this::route,
              binding.info().takesNavigator()
                  || (Spots.reachesGlobals(wiring.table(), wiring.table().scene(name))
                      && globalsLeadAway()));
      scenes.put(name, type);
    }
    return type;
  }

  Routes globalRoutes() {
    return new Routes(
        "The GlobalNavigator",
        wiring.table().globals().stream().map(this::route).collect(toImmutableList()));
  }

  Route route(TransitionInfo transition) {
    return Route.of(
        transition,
        transition.to().map(this::named).orElse(null),
        groupNamed(transition.group()),
        groupNamed(transition.renew()),
        transition.via().map(this::named).orElse(null));
  }

  /**
   * A global push that can only go back, as a plain pause menu does, takes no scene off the stack.
   */
  private boolean globalsLeadAway() {
    TransitionTable table = wiring.table();
    return table.globals().stream()
        .flatMap(
            global ->
                Stream.concat(Stream.of(global), table.from(global.to().orElseThrow()).stream()))
        .anyMatch(way -> way.kind() == Kind.RESET || way.kind() == Kind.EXIT);
  }

  private @Nullable Class<?> groupNamed(Optional<String> name) {
    return name.map(groups::get).map(GroupBinding::type).orElse(null);
  }

  private List<GroupBinding<?>> groupsOf(SceneInfo scene) {
    List<GroupBinding<?>> outermostFirst = new ArrayList<>();
    wiring
        .table()
        .groupsAround(scene.name())
        .forEach(group -> outermostFirst.add(0, requireNonNull(groups.get(group.name()))));
    return outermostFirst;
  }
}
