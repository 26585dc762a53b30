package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.internal.code.Hook;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A transition with its names resolved, so that a frame looks nothing up.
 *
 * @param afterNanos negative if it is not timed
 */
record Route(
    TransitionInfo info,
    @Nullable SceneType target,
    TimedEffect effect,
    @Nullable Test guard,
    @Nullable Test condition,
    @Nullable Test onResult,
    long afterNanos,
    @Nullable Class<?> renews,
    @Nullable SceneType via) {

  /** {@code group} declares the transition, if the scene does not. */
  static Route of(
      TransitionInfo info,
      @Nullable SceneType target,
      @Nullable Class<?> group,
      @Nullable Class<?> renews,
      @Nullable SceneType via) {
    Function<String, Test> test = method -> new Test(method, new Hook(method + "()"), group);
    return new Route(
        info,
        target,
        TimedEffect.of(info),
        info.guard().map(test).orElse(null),
        info.condition().map(test).orElse(null),
        info.onResult().map(test).orElse(null),
        TimeUnit.MILLISECONDS.toNanos(info.afterMillis().orElse(-1)),
        renews,
        via);
  }

  boolean isTimed() {
    return afterNanos >= 0;
  }

  /** Whether it fires by itself. */
  boolean isAutomatic() {
    return isTimed() || condition != null;
  }

  /** A guard, a polled method or a result method, of {@code group} or else of the scene. */
  record Test(String method, Hook hook, @Nullable Class<?> group) {}
}
