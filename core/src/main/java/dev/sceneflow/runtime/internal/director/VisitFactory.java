package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.time.Duration;
import java.util.List;

/** Puts a new visit together from its parts. */
final class VisitFactory {
  private final Lifetimes lifetimes;
  private final RequestQueue requests;
  private final FailureScene failureScene;
  private final WindowSize window;
  private final Loading loading;
  private final FlowEvents events;
  private final Threads threads;
  private final long stepNanos;

  VisitFactory(
      Lifetimes lifetimes,
      RequestQueue requests,
      FailureScene failureScene,
      WindowSize window,
      Loading loading,
      FlowEvents events,
      Threads threads,
      Duration fixedStep) {
    this.lifetimes = lifetimes;
    this.requests = requests;
    this.failureScene = failureScene;
    this.window = window;
    this.loading = loading;
    this.events = events;
    this.threads = threads;
    this.stepNanos = fixedStep.toNanos();
  }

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
            binding, lifetime, presentation, new StepClock(stepNanos), window, loading),
        new WaysOut(type.routes(), lifetime, requests, events, threads),
        events,
        () -> failureScene.takeFailure(binding.type()));
  }
}
