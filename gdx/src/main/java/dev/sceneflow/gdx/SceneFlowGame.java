package dev.sceneflow.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.sceneflow.gdx.internal.GdxHost;
import dev.sceneflow.gdx.internal.Rehearsal;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Launcher;
import dev.sceneflow.runtime.internal.OrderlyExit;
import dev.sceneflow.runtime.spi.Registry;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a flow on any libGDX backend, in the place of {@code Game}.
 *
 * <pre>{@code
 * new Lwjgl3Application(new SceneFlowGame(SceneRegistry::create), config);
 * }</pre>
 *
 * <p>A {@code Game} that has fields of its own extends this, and overrides {@link #createRegistry}.
 *
 * <p>libGDX's rendering thread is the game thread. When the flow exits, so does the application.
 * With no failure scene, {@link #render} throws the {@link dev.sceneflow.runtime.SceneFailure}.
 */
public class SceneFlowGame implements ApplicationListener {
  static {
    Rehearsal.start();
  }

  private final @Nullable Supplier<? extends Registry> games;
  private final GameOptions options;
  private @Nullable Playing playing;
  private boolean rendering;

  /** {@code games} is asked in {@link #create}, so it may make services that need libGDX. */
  public SceneFlowGame(Supplier<? extends Registry> games) {
    this(games, GameOptions.defaults());
  }

  /** Like {@link #SceneFlowGame(Supplier)}, with options. */
  public SceneFlowGame(Supplier<? extends Registry> games, GameOptions options) {
    this.games = requireNonNull(games, "games");
    this.options = requireNonNull(options, "options");
  }

  /** For a subclass that overrides {@link #createRegistry}. */
  protected SceneFlowGame() {
    this(GameOptions.defaults());
  }

  /** Like {@link #SceneFlowGame()}, with options. */
  protected SceneFlowGame(GameOptions options) {
    this.games = null;
    this.options = requireNonNull(options, "options");
  }

  /**
   * Makes the game to play, once libGDX is running. An override does what {@code Game.create} did,
   * and returns the registry where that called {@code setScreen}. It may pass {@code this} as a
   * service.
   */
  protected Registry createRegistry() {
    if (games == null) {
      throw new IllegalStateException(
          getClass().getName()
              + " has no flow to play. Override createRegistry(), or call super(SceneRegistry::create).");
    }
    return games.get();
  }

  /** Starts the game. Its first scene loads in the first frame. */
  @Override
  public final void create() {
    // Or Android would end the activity, whatever the scene made of the key.
    Gdx.input.setCatchKey(Keys.BACK, true);
    Registry registry = requireNonNull(createRegistry(), "The registry to play is null.");
    GdxHost host = new GdxHost(/* waitsForAssets= */ false);
    Director director =
        Director.start(
            Launcher.resolve(registry, options, new String[0]).orElse(registry), host, options);
    host.listen(director);
    host.resize(director, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
    // libGDX itself lets a terminated game go without a pause, and so without a save.
    boolean desktop = Gdx.app.getType() == Application.ApplicationType.Desktop;
    playing = new Playing(host, director, desktop ? OrderlyExit.open(Gdx.app::exit) : null);
  }

  @Override
  public void resize(int width, int height) {
    step((host, director) -> host.resize(director, width, height));
  }

  @Override
  public void render() {
    // On Windows, a hook that changes the window's mode makes the backend render from within it.
    if (playing == null || !playing.director().isRunning() || rendering) {
      return;
    }
    rendering = true;
    try {
      step((host, director) -> host.frame(director, Gdx.graphics.getDeltaTime()));
    } finally {
      rendering = false;
    }
    if (!playing.director().isRunning()) {
      Gdx.app.exit();
    } else if (!Gdx.graphics.isContinuousRendering() && playing.host().needsFrames()) {
      Gdx.graphics.requestRendering();
    }
  }

  @Override
  public void pause() {
    acknowledgeExit();
    step(GdxHost::pause);
  }

  @Override
  public void resume() {
    step(GdxHost::resume);
  }

  /**
   * Ends the game in the next frame, unless a scene's {@code @OnCloseRequest} vetoes that. libGDX
   * tells no listener that its window is being closed, so call this from the backend's window
   * listener, and return false there.
   */
  public final void requestClose() {
    if (playing != null) {
      playing.director().requestClose();
      Gdx.graphics.requestRendering();
    }
  }

  /** Unloads all that is still loaded. */
  @Override
  @SuppressWarnings("try")
  public void dispose() {
    acknowledgeExit();
    Playing ending = playing;
    playing = null;
    if (ending != null) {
      try (OrderlyExit unused = ending.exit()) {
        ending.director().close();
      } finally {
        ending.host().dispose();
      }
    }
  }

  /** A backend does not dispose of a listener that throws, so the JVM's exit is let go here. */
  private void step(BiConsumer<GdxHost, Director> step) {
    Playing now = playing;
    if (now == null) {
      return;
    }
    try {
      step.accept(now.host(), now.director());
    } catch (RuntimeException | Error e) {
      if (now.exit() != null) {
        now.exit().close();
      }
      throw e;
    }
  }

  /** Only a stuck frame may be interrupted, and never the last save. */
  private void acknowledgeExit() {
    if (playing != null && playing.exit() != null) {
      boolean unused = playing.exit().isRequested();
    }
  }

  private record Playing(GdxHost host, Director director, @Nullable OrderlyExit exit) {}
}
