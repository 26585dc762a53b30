package dev.sceneflow.runtime.internal.events;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.scope.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells each listener of each event, on the game thread. With no listener it allocates nothing and
 * reads no clock.
 */
public final class FlowEvents {
  private static final boolean HAS_FLIGHT_RECORDER =
      ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  private final List<FlowListener> listeners;
  private final Threads threads;
  private final Queue<Runnable> fromOtherThreads = new ConcurrentLinkedQueue<>();
  private volatile boolean silent;
  private boolean logging;
  private boolean recording;
  private long loadStartNanos;

  public FlowEvents(List<FlowListener> listeners, Threads threads) {
    this.listeners = new ArrayList<>(listeners);
    this.threads = threads;
    this.silent = listeners.isEmpty();
  }

  public void add(FlowListener listener) {
    listeners.add(listener);
    silent = false;
  }

  /**
   * Called as each change starts, since logging and recording can be turned on in a running JVM.
   */
  public void attachDiagnostics() {
    if (!logging && Log.isDebugging()) {
      logging = true;
      add(new LogListener());
    }
    if (HAS_FLIGHT_RECORDER && !recording && FlightListener.mayBeRecording()) {
      recording = true;
      add(new FlightListener());
    }
  }

  public void transitioned(@Nullable TransitionInfo transition) {
    if (!silent && transition != null) {
      tell(listener -> listener.onTransition(transition));
    }
  }

  /** Safe on any thread. Returns {@code outcome}. */
  public Outcome refused(TransitionInfo transition, Outcome outcome) {
    if (!silent) {
      Runnable telling = () -> tell(listener -> listener.onRefusal(transition, outcome));
      if (threads.onGameThread()) {
        telling.run();
      } else {
        fromOtherThreads.add(telling);
      }
    }
    return outcome;
  }

  public void tellRefusalsOfOtherThreads() {
    if (!silent) {
      // Counted first, so that a thread that never stops asking cannot hold up the frame.
      for (int left = fromOtherThreads.size(); left > 0; left--) {
        fromOtherThreads.remove().run();
      }
    }
  }

  public void loading(Class<?> scene) {
    if (!silent) {
      tell(listener -> listener.onLoading(scene));
      loadStartNanos = System.nanoTime();
    }
  }

  public void loaded(Class<?> scene) {
    if (!silent) {
      Duration time = Duration.ofNanos(System.nanoTime() - loadStartNanos);
      tell(listener -> listener.onLoad(scene, time));
    }
  }

  public void shown(Class<?> scene) {
    if (!silent) {
      tell(listener -> listener.onShow(scene));
    }
  }

  public void unloaded(Class<?> scene) {
    if (!silent) {
      tell(listener -> listener.onUnload(scene));
    }
  }

  public void failed(SceneFailure failure) {
    tell(listener -> listener.onFailure(failure));
  }

  /** Lets go of the listeners, which a navigator kept after the game would otherwise hold. */
  public void close() {
    tellRefusalsOfOtherThreads();
    silent = true;
    listeners.clear();
  }

  private void tell(Consumer<FlowListener> event) {
    for (int i = 0; i < listeners.size(); i++) {
      try {
        event.accept(listeners.get(i));
      } catch (RuntimeException | Error thrown) {
        Log.error("A FlowListener threw.", thrown);
      }
    }
  }
}
