package dev.sceneflow.forage;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.Os;
import com.badlogic.gdx.utils.SharedLibraryLoader;

/** The desktop launcher. No other class names a backend. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (SharedLibraryLoader.os == Os.MacOsX) {
      // Spares the player -XstartOnFirstThread.
      Lwjgl3ApplicationConfiguration.useGlfwAsync();
    }
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Forage");
    window.setWindowedMode(960, 576);
    window.setForegroundFPS(60);
    window.disableAudio(true);
    window.setPauseWhenLostFocus(true);
    new Lwjgl3Application(new Forage(), window);
  }
}
