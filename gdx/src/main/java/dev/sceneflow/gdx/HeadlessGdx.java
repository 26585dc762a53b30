package dev.sceneflow.gdx;

import dev.sceneflow.gdx.internal.GdxHost;
import dev.sceneflow.gdx.internal.headless.TestApplication;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.spi.Registry;

/**
 * libGDX with no display, for {@code HeadlessGame} and {@code FlowWalk} to play on.
 *
 * <pre>{@code
 * try (HeadlessGdx gdx = HeadlessGdx.open();
 *     HeadlessGame game = HeadlessGame.start(SceneRegistry.create(), GameOptions.defaults(), gdx)) {
 *   game.click(640, 360);
 * }
 * }</pre>
 *
 * <p>Files and images are real. OpenGL accepts everything and draws nothing, audio is silent, and
 * preferences last until {@link #close}. It needs {@code gdx-backend-headless} and the desktop
 * natives of {@code gdx-platform}. Since libGDX lives in static fields, open one at a time.
 */
public final class HeadlessGdx implements TestHost, AutoCloseable {
  private final TestApplication application = TestApplication.open();
  private final GdxHost host = new GdxHost(/* waitsForAssets= */ true);

  private HeadlessGdx() {}

  /** Sets {@code Gdx.app} and the rest, so services that need libGDX can be made from now on. */
  public static HeadlessGdx open() {
    try {
      return new HeadlessGdx();
    } catch (NoClassDefFoundError absent) {
      throw new IllegalStateException(
          "HeadlessGdx needs com.badlogicgames.gdx:gdx-backend-headless. Add it to the tests' dependencies.",
          absent);
    }
  }

  /**
   * Runs the game's {@code createRegistry}, with the game as {@code
   * Gdx.app.getApplicationListener()}. The test plays the registry, so the game's options and its
   * other overrides take no part.
   */
  public Registry registryOf(SceneFlowGame game) {
    application.setListener(game);
    return game.createRegistry();
  }

  @Override
  public Surface surface() {
    return host;
  }

  @Override
  public void post(Director director, InputEvent event) {
    host.devices().post(director, event);
  }

  @Override
  public void resize(Director director, int width, int height) {
    application.resize(width, height);
    host.resize(director, width, height);
  }

  @Override
  public void frame(Director director, double elapsedSeconds) {
    application.beginFrame((float) elapsedSeconds);
    host.frame(director, elapsedSeconds);
    if (application.takeExit()) {
      director.close();
    }
  }

  /** Clears {@code Gdx.app} and the rest. Close the game first. */
  @Override
  public void close() {
    host.dispose();
    application.close();
  }
}
