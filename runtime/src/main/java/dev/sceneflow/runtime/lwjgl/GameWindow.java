package dev.sceneflow.runtime.lwjgl;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Launcher;
import dev.sceneflow.runtime.internal.OrderlyExit;
import dev.sceneflow.runtime.lwjgl.internal.GameLoop;
import dev.sceneflow.runtime.lwjgl.internal.MacFirstThread;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.lwjgl.internal.WindowHints;
import dev.sceneflow.runtime.lwjgl.internal.WindowSetup;
import dev.sceneflow.runtime.spi.Registry;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Plays a game in a desktop window, with an OpenGL 3.3 core context.
 *
 * <pre>{@code
 * GameWindow.titled("Demo").size(1280, 720).run(SceneRegistry.create(), args);
 * }</pre>
 *
 * <p>Each setter changes this object and returns it. {@link #size}, {@link #fullScreen} and {@link
 * #vsync} also work while the game runs, from any thread, so a settings scene can take the window
 * as a service. Nothing native is loaded before {@link #run}, so that scene works in a headless
 * test too.
 */
public final class GameWindow {
  private final String title;
  private final AtomicBoolean running = new AtomicBoolean();
  private final AtomicBoolean resizeDue = new AtomicBoolean();
  private final WindowHints hints = new WindowHints();
  private List<String> icon = List.of();
  private boolean resizable = true;
  private GameOptions options = GameOptions.defaults();
  private volatile Extent size = new Extent(1280, 720);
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
   * Sets the size in window units, each of which is several pixels on a dense screen. An open
   * window takes it in the next frame, or when it leaves full screen. A resizable one that the
   * monitor has no room for is made smaller, in the same shape.
   */
  public GameWindow size(int width, int height) {
    if (width <= 0 || height <= 0) {
      throw new IllegalArgumentException(
          "A window's size must be positive, but is " + width + " by " + height + ".");
    }
    size = new Extent(width, height);
    resizeDue.set(true);
    return this;
  }

  /** Sets whether the player can resize the window. */
  public GameWindow resizable(boolean resizable) {
    requireStopped("resizable");
    this.resizable = resizable;
    return this;
  }

  /**
   * Sets the icon, from images among the game's resources, such as {@code "icon-32.png",
   * "icon-256.png"}. The desktop picks the size that suits it. macOS and Wayland take the icon from
   * the installed app instead.
   */
  public GameWindow icon(String... resources) {
    requireStopped("icon");
    icon = List.of(resources);
    return this;
  }

  /**
   * Passes a hint to {@code glfwWindowHint}, after the window's own: {@code hint(GLFW_SAMPLES, 4)}.
   * The context must stay one of OpenGL 3.3 or later, with a stencil buffer.
   */
  public GameWindow hint(int hint, int value) {
    requireStopped("hint");
    hints.put(hint, value);
    return this;
  }

  /** Passes a hint to {@code glfwWindowHintString}, such as {@code GLFW_WAYLAND_APP_ID}. */
  public GameWindow hint(int hint, String value) {
    requireStopped("hint");
    hints.put(hint, requireNonNull(value));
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
   * thread, which becomes the game thread. Interrupting that thread ends the game, with no veto. So
   * do SIGTERM, Ctrl+C and SIGHUP, after which the JVM waits five seconds at most for the scenes to
   * unload.
   *
   * <p>On macOS without {@code -XstartOnFirstThread} it starts the program again with that flag,
   * and exits with that program's status.
   *
   * @param registry the game's generated {@code SceneRegistry}
   * @param args the command line, which development mode reads its flags from
   * @throws WindowException if no window can be opened
   * @throws AssetException if an icon is missing or damaged
   * @throws IllegalArgumentException if GLFW does not know a hint
   * @throws SceneFailure if a scene throws and the game has no failure scene
   */
  public void run(Registry registry, String... args) {
    if (!running.compareAndSet(false, true)) {
      throw new IllegalStateException("This window is playing a game already.");
    }
    try {
      Optional<Registry> game = Launcher.resolve(registry, options, args);
      if (game.isPresent()) {
        MacFirstThread.arrange();
        try (OrderlyExit exit = OrderlyExit.open();
            Window window = open()) {
          play(game.get(), window, exit);
        }
      }
    } finally {
      running.set(false);
    }
  }

  WindowHints hints() {
    return hints;
  }

  private Window open() {
    resizeDue.set(false);
    Extent first = size;
    return Window.open(
        new WindowSetup(
            title,
            first.width,
            first.height,
            resizable,
            /* scaled= */ true,
            /* trackLeaks= */ options.developmentMode(),
            hints));
  }

  private void play(Registry registry, Window window, OrderlyExit exit) {
    if (!icon.isEmpty()) {
      window.icon(icon, registry.wiring());
    }
    window.show();
    boolean interrupted = false;
    try (Director director = Director.start(registry, window.surface(), options)) {
      GameLoop loop = new GameLoop(window, director);
      while (director.isRunning() && !interrupted && !exit.isRequested()) {
        applySettings(window);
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

  private void applySettings(Window window) {
    if (resizeDue.get() && !window.isMinimized() && resizeDue.getAndSet(false)) {
      Extent wanted = size;
      window.resize(wanted.width, wanted.height);
    }
    window.fullScreen(fullScreen);
  }

  private void requireStopped(String setter) {
    if (running.get()) {
      throw new IllegalStateException(
          "GameWindow." + setter + " has no effect on an open window. Call it before run.");
    }
  }

  private record Extent(int width, int height) {}
}
