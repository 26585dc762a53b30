package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the flow's failure scene can show a failure, and keeps that for its constructor.
 */
final class FailureScene {
  private final @Nullable SceneType type;
  private final List<LayerBinding<?>> layers;
  private @Nullable SceneFailure toShow;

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
   * group or a layer of that. A game-wide layer is no obstacle, since it is sidelined.
   */
  Optional<SceneType> ableToShow(SceneFailure failure) {
    if (type == null || (isArriving() && !isLayer(failure.scene(), Optional.empty()))) {
      return Optional.empty();
    }
    boolean blamed =
        failure.scene() == type.binding().type()
            || (type.isOnStack()
                && type.groups().stream().anyMatch(group -> isOf(group, failure.scene())));
    return blamed ? Optional.empty() : Optional.of(type);
  }

  /** If it is on its way already, it still shows what failed first. */
  void beginArrival(SceneFailure failure) {
    if (toShow == null) {
      toShow = failure;
    }
  }

  /** Makes a failure that ends the game tell of the one that was about to be shown. */
  void addUnshownTo(SceneFailure last) {
    if (toShow != null) {
      last.addSuppressed(toShow);
    }
  }

  boolean isArriving() {
    return toShow != null;
  }

  void endArrival() {
    toShow = null;
  }

  /**
   * For a visit that is being made. It can also be reached with nothing having failed: by a
   * transition, or by starting at it.
   */
  Supplier<SceneFailure> failureFor(Class<?> asker) {
    SceneFailure failure = toShow;
    return () ->
        failure != null
            ? failure
            : new SceneFailure(
                asker,
                "no hook",
                null,
                new IllegalStateException(
                    "Nothing failed: the failure scene was visited directly."));
  }

  private boolean isOf(GroupBinding<?> group, Class<?> culprit) {
    return group.type() == culprit || isLayer(culprit, Optional.of(group.info().name()));
  }

  private boolean isLayer(Class<?> culprit, Optional<String> group) {
    return layers.stream()
        .anyMatch(layer -> layer.type() == culprit && layer.info().group().equals(group));
  }
}
