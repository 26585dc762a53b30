package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.input.InputEvent;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Gives a director a window's size, time and input, one frame at a time. */
public final class GameLoop {
  private final Window window;
  private final Director director;
  private final Consumer<InputEvent> post;
  private final Gamepads gamepads = new Gamepads(new GlfwPads());
  private WindowMetrics told = new WindowMetrics(-1, -1, -1, -1, 1);
  private long frameStart = System.nanoTime();

  public GameLoop(Window window, Director director) {
    this.window = window;
    this.director = director;
    this.post = director::post;
  }

  /** Plays and shows a frame, waits until the next is due, and collects the input for it. */
  public void frame(boolean vsync) {
    WindowMetrics metrics = window.measure();
    if (!metrics.equals(told)) {
      told = metrics;
      director.resize(metrics.width(), metrics.height(), metrics.pixelRatio());
      if (window.isMinimized()) {
        director.suspend();
      } else {
        director.resume();
      }
    }
    long previousStart = frameStart;
    frameStart = System.nanoTime();
    director.frame((frameStart - previousStart) / 1e9);
    if (!director.isRunning()) {
      return;
    }
    window.capturePointer(director.isPointerCaptured());
    boolean shown = window.present(vsync);
    if (vsync || !shown) {
      keepPace();
    }
    collectInput();
  }

  /**
   * Drivers ignore vsync for covered windows and virtual displays. Waiting a little less than a
   * refresh saves the CPU there, and leaves real vsync in charge elsewhere.
   */
  private void keepPace() {
    long nanos = frameStart + window.refreshNanos() * 9 / 10 - System.nanoTime();
    try {
      // On Windows, only sleeping raises the timer's resolution above that of a frame.
      TimeUnit.MILLISECONDS.sleep(TimeUnit.NANOSECONDS.toMillis(nanos));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void collectInput() {
    EventQueue events = window.pollEvents();
    for (InputEvent event = events.next(); event != null; event = events.next()) {
      if (event instanceof EventQueue.FocusChanged change) {
        director.focus(change.focused());
      } else {
        director.post(event);
      }
    }

    gamepads.poll(events.isFocused(), post);
    if (window.takeCloseRequest()) {
      director.requestClose();
    }
  }
}
