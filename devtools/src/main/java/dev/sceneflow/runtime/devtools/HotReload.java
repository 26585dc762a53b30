package dev.sceneflow.runtime.devtools;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.runtime.devtools.inspector.Journal;
import dev.sceneflow.runtime.devtools.inspector.Notices;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.director.Backstage;
import dev.sceneflow.runtime.internal.places.PlaceVisit;
import dev.sceneflow.runtime.internal.watch.Watch;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Re-enters a place when its definition is saved, and says what is wrong with a broken save. */
final class HotReload {
  private static final String RELOADED = "Reloaded the definition";
  private static final int FRAMES_SHOWN = 4;

  private final Backstage backstage;
  private final Watch watch;
  private final Journal journal;
  private final Notices notices;
  private long nanos;
  private @Nullable PlaceVisit place;
  private boolean reentering;

  /** What the scene threw on being given the saved definition. A worker may set it. */
  private volatile @Nullable String rejection;

  HotReload(Backstage backstage, Watch watch, Journal journal, Notices notices) {
    this.backstage = backstage;
    this.watch = watch;
    this.journal = journal;
    this.notices = notices;
  }

  /** Called before each frame. A covered place is re-entered when it is on top again. */
  void poll(double elapsedSeconds) {
    nanos += Math.max(0, Math.round(elapsedSeconds * 1e9));
    follow(backstage.highestPlace().orElse(null));
    if (place == null) {
      notices.showError(Optional.empty());
      return;
    }
    PlaceVisit.Change change = place.poll(nanos);
    if (change == PlaceVisit.Change.BROKEN) {
      Log.warning(place.error().orElseThrow());
      journal.warn("A saved definition is broken");
    } else if (change == PlaceVisit.Change.RELOAD && backstage.isRestingInPlace()) {
      reenter();
    }
    notices.showError(place.error().or(() -> Optional.ofNullable(rejection)));
  }

  /** A rejection belongs to the visit that a reload made, and ends with it. */
  private void follow(@Nullable PlaceVisit current) {
    if (current != place && !reentering) {
      rejection = null;
    }
    reentering &= backstage.isMoving();
    place = current;
  }

  private void reenter() {
    rejection = null;
    reentering = true;
    watch.forgiveNextScene(this::reject);
    backstage.reenter();
    journal.note(RELOADED);
    notices.flash(RELOADED);
  }

  private void reject(Throwable thrown) {
    String headline = "The scene threw when it was given the saved definition";
    Log.error(headline + ".", thrown);
    rejection =
        headline
            + ": "
            + thrown
            + Stream.of(thrown.getStackTrace())
                .limit(FRAMES_SHOWN)
                .map(frame -> "\n    at " + frame)
                .collect(joining());
  }
}
