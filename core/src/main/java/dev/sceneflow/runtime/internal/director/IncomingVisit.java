package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.scope.Scopes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The visit that is on its way in, from its constructor until it has loaded, and what a loading
 * screen is told of it.
 */
final class IncomingVisit implements Loading {
  private final SceneStack stack;
  private final VisitFactory factory;
  private final SceneContent.Opener contents;
  private final Scopes scopes;
  private final Threads threads;
  private @Nullable SceneVisit<?> visit;
  private @Nullable Preparation preparation;
  private @Nullable SceneFailure failure;

  /** That of the scene which runs on meanwhile. */
  private volatile @Nullable Mailbox preloader;

  IncomingVisit(
      SceneStack stack,
      VisitFactory factory,
      SceneContent.Opener contents,
      Scopes scopes,
      Threads threads) {
    this.stack = stack;
    this.factory = factory;
    this.contents = contents;
    this.scopes = scopes;
    this.threads = threads;
  }

  @Nullable SceneVisit<?> visit() {
    return visit;
  }

  @Override
  public boolean isActive() {
    return visit != null;
  }

  @Override
  public float progress() {
    if (visit == null) {
      return 0;
    }
    float own = preparation == null ? 1 : preparation.fraction();
    return Math.min(own, visit.lifetime().code().host().progress());
  }

  @Override
  public Optional<SceneFailure> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public void cancel() {
    Mailbox mailbox = preloader;
    if (mailbox != null) {
      mailbox.cancelPreload();
    }
  }

  /** Says why the latest preload failed, or with null that none has. */
  void showFailure(@Nullable SceneFailure latest) {
    failure = latest;
  }

  boolean isPreparing() {
    return preparation != null && !preparation.isDone();
  }

  /** Starts on the request's target, which will stand in the place that {@code push} made. */
  void begin(Request.Entering request, Request.@Nullable Entering push) {
    SceneType type = request.target();
    preloader = stack.top() == null ? null : stack.requireTop().mailbox();
    visit = stack.visitTo(request, groups -> factory.create(type, type.binding(), groups, this));
    preparation = visit.enter(request.arguments(), push, contents, threads);
  }

  /** Whether the worker has finished and its images are uploaded. Throws what the worker threw. */
  boolean isPrepared() {
    // Asked first, since the worker may give the host more to do.
    boolean workerDone = preparation == null || preparation.isDone();
    boolean hostDone = requireNonNull(visit).lifetime().code().host().prepare();
    if (preparation == null) {
      return hostDone;
    }
    if (!workerDone) {
      return false;
    }
    preparation.requireSuccess();
    return hostDone && scopes.allUploaded();
  }

  /** Loads the visit, and puts it on the stack. */
  SceneVisit<?> arrive() {
    SceneVisit<?> arriving = requireNonNull(visit);
    arriving.load();
    visit = null;
    preparation = null;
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
    visit = null;
    preparation = null;
  }
}
