package dev.sceneflow.runtime.internal.events;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Tells each listener of each event, on the game thread. */
public final class FlowEvents {
  private static final boolean HAS_FLIGHT_RECORDER = hasFlightRecorder();

  /** A worker that asks in a loop would otherwise fill the heap with its refusals. */
  private static final int MOST_WAITING = 1000;

  private final List<FlowListener> listeners;
  private final Threads threads;
  private final Queue<Runnable> fromOtherThreads = new LinkedBlockingQueue<>(MOST_WAITING);
  private boolean logging;
  private boolean recording;
  private long loadStartNanos;

  public FlowEvents(List<FlowListener> listeners, Threads threads) {
    this.listeners = new CopyOnWriteArrayList<>(listeners);
    this.threads = threads;
  }

  public void add(FlowListener listener) {
    listeners.add(listener);
  }

  /**
   * Called as each change starts, since logging and recording can be turned on in a running JVM.
   */
  public void attachDiagnostics() {
    if (!logging && Log.isDebugging()) {
      logging = true;
      add(new LogListener());
    }
    if (!recording && mayBeRecorded()) {
      recording = true;
      add(new FlightListener());
    }
  }

  /** Whether the JDK's Flight Recorder may be running. */
  public static boolean mayBeRecorded() {
    return HAS_FLIGHT_RECORDER && FlightListener.mayBeRecording();
  }

  public void transitioned(TransitionInfo transition) {
    tell(listener -> listener.onTransition(transition));
  }

  /** Safe on any thread. Returns {@code outcome}. */
  public Outcome refused(TransitionInfo transition, Outcome outcome) {
    Runnable telling = () -> tell(listener -> listener.onRefusal(transition, outcome));
    if (threads.onGameThread()) {
      telling.run();
    } else if (!listeners.isEmpty()) {
      fromOtherThreads.offer(telling);
    }
    return outcome;
  }

  public void tellRefusalsOfOtherThreads() {

    // Counted first, so that a thread that never stops asking cannot hold up the frame.
    for (int left = fromOtherThreads.size(); left > 0; left--) {
      fromOtherThreads.remove().run();
    }
  }

  public void loading(Class<?> scene) {
    tell(listener -> listener.onLoading(scene));
    loadStartNanos = now();
  }

  public void loaded(Class<?> scene) {
    Duration time = Duration.ofNanos(now() - loadStartNanos);
    tell(listener -> listener.onLoad(scene, time));
  }

  public void shown(Class<?> scene) {
    tell(listener -> listener.onShow(scene));
  }

  public void unloaded(Class<?> scene) {
    tell(listener -> listener.onUnload(scene));
  }

  public void failed(SceneFailure failure) {
    tell(listener -> listener.onFailure(failure));
  }

  /** After this no listener hears anything, though a navigator that was kept may still ask. */
  public void close() {
    tellRefusalsOfOtherThreads();
    listeners.clear();
  }

  /** Reading the clock costs as much as a quarter of a cut. */
  private long now() {
    return listeners.isEmpty() ? 0 : System.nanoTime();
  }

  /** A listener belongs to no scene, and also hears of failures, so it cannot fail like a hook. */
  private void tell(Consumer<FlowListener> event) {
    for (FlowListener listener : listeners) {
      try {
        event.accept(listener);
      } catch (Throwable thrown) {
        Log.error("A FlowListener threw.", thrown);
      }
    }
  }

  /** Android has none, and nor has a runtime image without its module. */
  private static boolean hasFlightRecorder() {
    try {
      FlightListener.mayBeRecording();
      return true;
    } catch (LinkageError absent) {
      return false;
    }
  }
}
