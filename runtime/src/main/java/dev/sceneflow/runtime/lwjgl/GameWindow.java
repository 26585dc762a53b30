package dev.sceneflow.runtime.lwjgl;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Launcher;
import dev.sceneflow.runtime.lwjgl.internal.GameLoop;
import dev.sceneflow.runtime.lwjgl.internal.MacFirstThread;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.spi.Registry;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Plays a game in a desktop window, with an OpenGL 3.3 core context.
 *
 * <pre>{@code
 * GameWindow.titled("Demo").size(1280, 720).run(SceneRegistry.create(), args);
 * }</pre>
 *
 * <p>Each setter changes this object and returns it. {@link #fullScreen} and {@link #vsync} also
 * work while the game runs, from any thread, so a settings scene can take the window as a service.
 * Nothing native is loaded before {@link #run}, so that scene works in a headless test too.
 */
public final class GameWindow {
  private final String title;
  private final AtomicBoolean running = new AtomicBoolean();
  private int width = 1280;
  private int height = 720;
  private boolean resizable = true;
  private GameOptions options = GameOptions.defaults();
  private volatile boolean fullScreen;
  private volatile boolean vsync = true;

  private GameWindow(String title) {
    this.title = requireNonNull(title);
  }

  /** Describes a resizable window of 1280 by 720, with vsync and the default options. */
  public static GameWindow titled(String title) {
    return new GameWindow(title);
  }

  /**
   * Sets the size to open at, in window units, each of which is several pixels on a dense screen.
   */
  public GameWindow size(int width, int height) {
    requireStopped("size");
    if (width <= 0 || height <= 0) {
      throw new IllegalArgumentException(
          "A window's size must be positive, but is " + width + " by " + height + ".");
    }
    this.width = width;
    this.height = height;
    return this;
  }

  /** Sets whether the player can resize the window. */
  public GameWindow resizable(boolean resizable) {
    requireStopped("resizable");
    this.resizable = resizable;
    return this;
  }

  /** Sets how the game runs. */
  public GameWindow options(GameOptions options) {
    requireStopped("options");
    this.options = requireNonNull(options);
    return this;
  }

  /** Fills the monitor, at its own resolution, or returns to a window, from the next frame on. */
  public GameWindow fullScreen(boolean fullScreen) {
    this.fullScreen = fullScreen;
    return this;
  }

  /** What {@link #fullScreen} was last set to. */
  public boolean isFullScreen() {
    return fullScreen;
  }

  /** Sets whether frames keep to the monitor's rate, from the next frame on. */
  public GameWindow vsync(boolean vsync) {
    this.vsync = vsync;
    return this;
  }

  /** What {@link #vsync} was last set to. */
  public boolean isVsync() {
    return vsync;
  }

  /**
   * Opens the window, plays the game until it ends, and closes the window. Call it on the main
   * thread, which becomes the game thread. Interrupting that thread ends the game, with no veto.
   *
   * <p>On macOS without {@code -XstartOnFirstThread} it starts the program again with that flag,
   * and exits with that program's status.
   *
   * @param registry the game's generated {@code SceneRegistry}
   * @param args the command line, which development mode reads its flags from
   * @throws WindowException if no window can be opened
   * @throws SceneFailure if a scene throws and the game has no failure scene
   */
  public void run(Registry registry, String... args) {
    if (!running.compareAndSet(false, true)) {
      throw new IllegalStateException("This window is playing a game already.");
    }
    try {
      Optional<Registry> game = Launcher.resolve(registry, options, args);
      if (game.isPresent()) {
        MacFirstThread.relaunchIfNeeded();
        try (Window window =
            Window.open(title, width, height, resizable, options.developmentMode())) {
          play(game.get(), window);
        }
      }
    } finally {
      running.set(false);
    }
  }

  private void play(Registry registry, Window window) {
    window.fullScreen(fullScreen);
    window.show();
    boolean interrupted = false;
    try (Director director = Director.start(registry, window.surface(), options)) {
      GameLoop loop = new GameLoop(window, director);
      while (director.isRunning() && !interrupted) {
        window.fullScreen(fullScreen);
        loop.frame(vsync);
        // Cleared until all is unloaded, or a scene could not save to a file on its way out.
        interrupted = Thread.interrupted();
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void requireStopped(String setter) {
    if (running.get()) {
      throw new IllegalStateException(
          "GameWindow." + setter + " has no effect on an open window. Call it before run.");
    }
  }
}
