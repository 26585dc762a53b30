package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.world.SceneState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One visit to a place, as the director drives it. Used on the game thread. */
public final class PlaceVisit {
  private static final long POLL_NANOS = 100_000_000;

  private final PlaceFile file;
  private final LiveState state;
  private final TriggerSink sink;
  private boolean polled;
  private long lastPoll;
  private @Nullable AssetException reported;

  PlaceVisit(String scene, PlaceFile file, TriggerSink sink) {
    this.file = file;
    this.state = new LiveState(scene, file.load());
    this.sink = sink;
  }

  /** What the scene's constructor gets. */
  public SceneState state() {
    return state;
  }

  /** Notes where the players arrived, after each {@code @OnShow}. Runs none of the game's code. */
  public void shown() {
    state.triggers().shown();
  }

  /** Tells the game's listeners who entered and left, and fires transitions, after each update. */
  public void step() {
    state.triggers().step(sink);
  }

  /**
   * Says what became of the file in development mode. Looks at the disk ten times a second at most.
   */
  public Change poll(long nanoTime) {
    if (!polled || nanoTime - lastPoll >= POLL_NANOS) {
      polled = true;
      lastPoll = nanoTime;
      file.refresh();
    }
    AssetException error = file.error();
    if (error != null && !error.equals(reported)) {
      reported = error;
      return Change.BROKEN;
    }
    return file.isCurrent(state.definition()) ? Change.NONE : Change.RELOAD;
  }

  /** The faults of the last save, one a line, until a good save follows. */
  public Optional<String> error() {
    return Optional.ofNullable(file.error()).map(AssetException::getMessage);
  }

  /** Ends the state and its entities. Does nothing the second time. */
  public void close() {
    state.close();
  }

  /** What became of a visit's file. */
  public enum Change {
    /** Nothing new. */
    NONE,
    /** A new visit would get a newer definition. Said each time until this visit is replaced. */
    RELOAD,
    /** A save has faults, which {@link PlaceVisit#error} gives. Said once for each such save. */
    BROKEN
  }
}
