package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.SceneFailure;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** What a loading screen is told of the scene that is on its way in. */
final class LoadProgress implements Loading {
  private @Nullable DoubleSupplier fraction;
  private @Nullable SceneFailure failure;

  void begin(DoubleSupplier fractionDone) {
    fraction = fractionDone;
  }

  void end() {
    fraction = null;
  }

  void rememberFailure(SceneFailure failed) {
    failure = failed;
  }

  void forgetFailure() {
    failure = null;
  }

  @Override
  public boolean isActive() {
    return fraction != null;
  }

  @Override
  public float progress() {
    return fraction == null ? 0 : (float) fraction.getAsDouble();
  }

  @Override
  public Optional<SceneFailure> failure() {
    return Optional.ofNullable(failure);
  }
}
