package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the flow's failure scene can show a failure, and keeps that for its constructor.
 */
final class FailureScene {
  private final @Nullable SceneType type;
  private final List<LayerBinding<?>> layers;
  private @Nullable SceneFailure toShow;
  private boolean arriving;

  FailureScene(Wiring wiring, SceneTypes types) {
    layers = wiring.layers();
    type =
        wiring.table().scenes().stream()
            .filter(SceneInfo::failure)
            .findFirst()
            .map(scene -> types.named(scene.name()))
            .orElse(null);
  }

  /**
   * Empty if there is none, or if it would only fail again: on its way in, by itself, or by its
   * group or a layer of that.
   */
  Optional<SceneType> ableToShow(SceneFailure failure) {
    if (type == null || arriving) {
      return Optional.empty();
    }
    boolean blamed =
        failure.scene() == type.binding().type()
            || (type.isOnStack()
                && type.groups().stream().anyMatch(group -> isOf(group, failure.scene())));
    return blamed ? Optional.empty() : Optional.of(type);
  }

  void beginArrival(SceneFailure failure) {
    toShow = failure;
    arriving = true;
  }

  boolean isArriving() {
    return arriving;
  }

  void endArrival() {
    arriving = false;
  }

  /** It can also be reached with nothing having failed: by a transition, or by starting at it. */
  SceneFailure takeFailure(Class<?> asker) {
    SceneFailure failure = toShow;
    toShow = null;
    return failure != null
        ? failure
        : new SceneFailure(
            asker,
            "no hook",
            null,
            new IllegalStateException("Nothing failed: the failure scene was visited directly."));
  }

  private boolean isOf(GroupBinding<?> group, Class<?> culprit) {
    Optional<String> name = Optional.of(group.info().name());
    return group.type() == culprit
        || layers.stream()
            .anyMatch(layer -> layer.type() == culprit && layer.info().group().equals(name));
  }
}
