package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.time.Duration;
import java.util.List;

/** Puts a new visit together from its parts. */
record VisitFactory(
    Lifetimes lifetimes,
    RequestQueue requests,
    FailureScene failureScene,
    WindowSize window,
    Loading loading,
    FlowEvents events,
    Threads threads,
    Duration fixedStep) {
  /** Runs none of the scene's code. */
  SceneVisit<?> create(SceneType type, List<Lifetime<?>> groups) {
    return create(type, type.binding(), groups);
  }

  private <S> SceneVisit<S> create(
      SceneType type, SceneBinding<S> binding, List<Lifetime<?>> groups) {
    Presentation presentation = new Presentation();
    Lifetime<S> lifetime = lifetimes.begin(binding, groups, presentation);
    return new SceneVisit<>(
        type,
        binding,
        lifetime,
        new FrameHooks<>(
            binding, lifetime, presentation, new StepClock(fixedStep.toNanos()), window, loading),
        new WaysOut(type.routes(), lifetime, requests, events, threads),
        events,
        () -> failureScene.takeFailure(binding.type()));
  }
}
