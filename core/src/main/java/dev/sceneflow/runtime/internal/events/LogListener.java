package dev.sceneflow.runtime.internal.events;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.Log;
import java.time.Duration;

/** Writes the flow's events to the log, at debug level. */
final class LogListener implements FlowListener {
  @Override
  public void onTransition(TransitionInfo transition) {
    Log.debug("Took " + transition);
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    Log.debug("Refused " + transition + ": " + outcome);
  }

  @Override
  public void onLoad(Class<?> scene, Duration time) {
    Log.debug("Loaded " + scene.getSimpleName() + " in " + time.toMillis() + " ms");
  }

  @Override
  public void onUnload(Class<?> scene) {
    Log.debug("Unloaded " + scene.getSimpleName());
  }
}
