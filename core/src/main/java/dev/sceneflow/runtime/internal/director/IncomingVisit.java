package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.scope.Scopes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The visit that is on its way in, from its constructor until it has loaded. */
final class IncomingVisit {
  private final SceneStack stack;
  private final VisitFactory factory;
  private final SceneContent.Opener contents;
  private final LoadProgress progress;
  private final Scopes scopes;
  private final Threads threads;
  private @Nullable SceneVisit<?> visit;
  private @Nullable Preparation preparation;

  IncomingVisit(
      SceneStack stack,
      VisitFactory factory,
      SceneContent.Opener contents,
      LoadProgress progress,
      Scopes scopes,
      Threads threads) {
    this.stack = stack;
    this.factory = factory;
    this.contents = contents;
    this.progress = progress;
    this.scopes = scopes;
    this.threads = threads;
  }

  Optional<Lifetime<?>> lifetime() {
    return Optional.ofNullable(visit).map(SceneVisit::lifetime);
  }

  boolean hasBegun() {
    return visit != null;
  }

  boolean isWorking() {
    return preparation != null && !preparation.isDone();
  }

  /** Starts on the request's target, which will stand in the place that {@code push} made. */
  void begin(Request request, @Nullable Request push) {
    SceneVisit<?> next =
        stack.visitTo(requireNonNull(request.target()), request.arguments(), factory);
    visit = next;
    progress.begin(() -> preparation == null ? 1 : preparation.fraction());
    next.beginStay(push);
    if (!next.lifetime().isLoaded()) {
      next.construct(request.arguments(), contents);
      preparation = next.prepare(threads);
    }
  }

  /** Whether the worker has finished and its images are uploaded. Throws what the worker threw. */
  boolean isPrepared() {
    if (preparation == null) {
      return true;
    }
    if (!preparation.isDone()) {
      return false;
    }
    preparation.requireSuccess();
    return scopes.allUploaded();
  }

  /** Loads the visit, and puts it on the stack. */
  SceneVisit<?> arrive() {
    SceneVisit<?> arriving = requireNonNull(visit);
    arriving.load();
    forget();
    stack.push(arriving);
    return arriving;
  }

  void abandon() {
    if (preparation != null) {
      preparation.cancel();
    }
    if (visit != null) {
      visit.end();
    }
    forget();
  }

  private void forget() {
    visit = null;
    preparation = null;
    progress.end();
  }
}
