package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Log;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scene that is on its way in, from its constructor until it has loaded. */
final class Incoming implements Loading {
  private final Context context;
  private final SceneStack stack;
  private @Nullable SceneVisit<?> visit;
  private @Nullable Preparation preparation;
  private @Nullable SceneFailure failure;

  Incoming(Context context, SceneStack stack) {
    this.context = context;
    this.stack = stack;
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
    return preparation == null ? 1 : preparation.fraction();
  }

  @Override
  public Optional<SceneFailure> failure() {
    return Optional.ofNullable(failure);
  }

  boolean hasBegun() {
    return visit != null;
  }

  boolean isWorking() {
    return preparation != null && !preparation.isDone();
  }

  void begin(Request request, @Nullable Request place) {
    SceneVisit<?> next = stack.visitTo(requireNonNull(request.route.target), request.arguments);
    visit = next;
    next.pushedBy = place;
    next.departures.startVisit();
    if (!next.isLoaded()) {
      next.create();
      preparation = next.prepare();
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
    Throwable thrown = preparation.thrown();
    if (thrown != null) {
      throw requireNonNull(visit).failed("@OnPrepare", thrown);
    }
    return context.commons.assets().allUploaded();
  }

  SceneVisit<?> load() {
    SceneVisit<?> loading = requireNonNull(visit);
    if (!loading.isLoaded()) {
      loading.load();
      context.events.loaded(loading.type());
    }
    visit = null;
    preparation = null;
    return loading;
  }

  void abandon() {
    if (preparation != null) {
      preparation.cancel();
    }
    if (visit != null) {
      visit.unload();
    }
    visit = null;
    preparation = null;
  }

  void rememberFailure(SceneFailure failed) {
    failure = failed;
    Log.error("A preload failed, so the old scene runs on.", failed);
  }

  void forgetFailure() {
    failure = null;
  }
}
