package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.LayerBinding;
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
      SceneType type, SceneBinding<S> binding, List<Lifetime<?>> around, Loading loading) {
    FrameHooks<S> hooks = frameHooks(binding, around, loading);
    Lifetime<S> lifetime = hooks.lifetime();
    return new SceneVisit<>(
        type,
        binding,
        lifetime,
        hooks,
        mailbox ->
            new WaysOut(mailbox, type.routes(), lifetime, requests::holdsBack, events, threads),
        events,
        failureScene.failureFor(binding.type()));
  }

  /** Begins the lifetime of a scene or a layer. */
  <T> FrameHooks<T> frameHooks(Binding<T> binding, List<Lifetime<?>> around, Loading loading) {
    Presentation presentation = new Presentation(binding instanceof LayerBinding);
    Lifetime<T> lifetime = lifetimes.begin(binding, around, presentation);
    return new FrameHooks<>(
        binding, lifetime, presentation, new StepClock(stepNanos), window, loading);
  }
}
