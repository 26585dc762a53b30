package dev.sceneflow.runtime.devtools.reload;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.runtime.devtools.inspector.Journal;
import dev.sceneflow.runtime.devtools.inspector.Notices;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.places.LiveState;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Re-enters a place when its definition is saved, and says what is wrong with a broken save. */
public final class HotReload {
  private static final String RELOADED = "Reloaded the definition";
  private static final int FRAMES_SHOWN = 4;

  private final Map<PlaceFile, Optional<EditedPlace>> places = new HashMap<>();
  private final RunningGame game;
  private final Journal journal;
  private final Notices notices;
  private long nanos;
  private @Nullable LiveState visit;
  private boolean reentering;
  private @Nullable Probation nextProbation;

  /** What the scene threw on being given the saved definition. A worker may set it. */
  private volatile @Nullable String rejection;

  public HotReload(RunningGame game, Journal journal, Notices notices) {
    this.game = game;
    this.journal = journal;
    this.notices = notices;
  }

  /** The definition for a new visit: that of the file which is edited, if there is one. */
  public LoadedDefinition load(PlaceFile file) {
    return edited(file).map(EditedPlace::load).orElseGet(file::packaged);
  }

  /** What watches the scene that is about to be constructed, if a reload has asked for it. */
  public Optional<CallWatcher> takeWatcher() {
    Optional<CallWatcher> taken = Optional.ofNullable(nextProbation);
    nextProbation = null;
    return taken;
  }

  /** Called before each frame. A covered place is re-entered when it is on top again. */
  public void poll(double elapsedSeconds) {
    nanos += Math.max(0, Math.round(elapsedSeconds * 1e9));
    follow(highestPlace());
    EditedPlace place = visit == null ? null : edited(visit.file()).orElse(null);
    if (visit == null || place == null) {
      notices.showError(Optional.empty());
      return;
    }
    EditedPlace.News news = place.poll(nanos, visit.definition());
    if (news == EditedPlace.News.BROKEN) {
      Log.warning(place.error().orElseThrow());
      journal.warn("A saved definition is broken");
    } else if (news == EditedPlace.News.RELOAD
        && game.isAtRest()
        && game.access().top().orElseThrow().content().equals(visit)) {
      reenter();
    }
    notices.showError(place.error().or(() -> Optional.ofNullable(rejection)));
  }

  private Optional<EditedPlace> edited(PlaceFile file) {
    return places.computeIfAbsent(
        file,
        unused ->
            SourceFile.find(file.url(), file.resource(), Path.of(""))
                .map(path -> new EditedPlace(file, new SourceFile(path))));
  }

  private @Nullable LiveState highestPlace() {
    LiveState highest = null;
    for (GameAccess.LiveScene scene : game.access().stack()) {
      highest = scene.content() instanceof LiveState place ? place : highest;
    }
    return highest;
  }

  /** A rejection belongs to the visit that a reload made, and ends with it. */
  private void follow(@Nullable LiveState current) {
    if (current != visit && !reentering) {
      rejection = null;
    }
    reentering &= game.isPlacing();
    visit = current;
  }

  private void reenter() {
    rejection = null;
    reentering = true;
    nextProbation = new Probation(this::reject);
    game.access().reloadTop();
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
