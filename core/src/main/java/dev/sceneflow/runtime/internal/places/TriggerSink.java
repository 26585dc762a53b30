package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.Outcome;
import java.util.Map;

/** Where a visit's triggers send their transitions. Called on the game thread. */
public interface TriggerSink {
  /**
   * Requests a transition of the visit's scene.
   *
   * @param arguments each argument as text, by its name in the source; a record's components by
   *     names such as {@code at.x}
   */
  Outcome request(String transition, Map<String, String> arguments);

  /** Whether a request would be accepted now. Listeners hear nothing of the question. */
  boolean wouldAccept(String transition);
}
