package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.List;

/** Puts a new visit together from its parts. */
record VisitFactory(
    Lifetimes lifetimes,
    RequestQueue requests,
    FailureScene failureScene,
    WindowSize window,
    FlowEvents events,
    Threads threads,
    long stepNanos) {

  /** Runs none of the scene's code. */
  <S> SceneVisit<S> create(
      SceneType type, SceneBinding<S> binding, List<Lifetime<?>> groups, Loading loading) {
    Presentation presentation = new Presentation();
    Lifetime<S> lifetime = lifetimes.begin(binding, groups, presentation);
    return new SceneVisit<>(
        type,
        binding,
        lifetime,
        new FrameHooks<>(
            binding, lifetime, presentation, new StepClock(stepNanos), window, loading),
        mailbox ->
            new WaysOut(mailbox, type.routes(), lifetime, requests::holdsBack, events, threads),
        events,
        () -> failureScene.takeFailure(binding.type()));
  }
}
