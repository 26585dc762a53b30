package dev.sceneflow.runtime.internal.events;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import java.time.Duration;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

/**
 * Writes loads and transitions to the JDK Flight Recorder. Loaded only where that module is
 * present.
 */
final class FlightListener implements FlowListener {
  /** Scenes load one at a time. */
  private @Nullable LoadEvent load;

  static boolean mayBeRecording() {
    return FlightRecorder.isInitialized();
  }

  @Override
  public void onLoading(Class<?> scene) {
    load = new LoadEvent();
    load.begin();
  }

  @Override
  public void onLoad(Class<?> scene, Duration time) {
    if (load != null) {
      load.scene = scene;
      load.commit();
      load = null;
    }
  }

  @Override
  public void onTransition(TransitionInfo transition) {
    TransitionEvent event = new TransitionEvent();
    event.name = transition.name();
    event.kind = transition.kind().name();
    event.from = transition.from().orElse(null);
    event.to = transition.to().orElse(null);
    event.commit();
  }

  @Name("dev.sceneflow.Load")
  @Label("Scene Load")
  @Category("SceneFlow")
  static final class LoadEvent extends Event {
    @Label("Scene")
    @Nullable Class<?> scene;
  }

  @Name("dev.sceneflow.Transition")
  @Label("Scene Transition")
  @Category("SceneFlow")
  static final class TransitionEvent extends Event {
    @Label("Name")
    @Nullable String name;

    @Label("Kind")
    @Nullable String kind;

    @Label("From")
    @Nullable String from;

    @Label("To")
    @Nullable String to;
  }
}
