package dev.sceneflow.benchmarks.peers;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** The window of every libGDX program here. Its audio is off, since SceneFlow starts none. */
public final class LibgdxWindow {
  private LibgdxWindow() {}

  public static void play(ApplicationListener game) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(1280, 720);
    window.useVsync(false);
    window.setForegroundFPS(0);
    window.disableAudio(true);
    new Lwjgl3Application(game, window);
  }
}
