package dev.sceneflow.runtime.testing.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.TestHost;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;

/** Opens the window that a storyboard's pictures are taken in. The runtime provides it. */
public interface StoryboardWindows {
  /** Opens a hidden window of this many pixels, whose pictures go to {@code folder}. */
  Opened open(int width, int height, TransitionTable table, Path folder);

  /** Found as {@code DevelopmentTools} is, and for the same reasons. */
  @SuppressWarnings("UnsafeReflectiveConstructionCast")
  static StoryboardWindows require() {
    try {
      return (StoryboardWindows)
          Class.forName("dev.sceneflow.runtime.lwjgl.storyboard.HiddenWindows")
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException absentOrHidden) {
      return ServiceLoader.load(StoryboardWindows.class, StoryboardWindows.class.getClassLoader())
          .findFirst()
          .orElseThrow(
              () ->
                  new IllegalStateException(
                      "A storyboard needs SceneFlow's window. Add sceneflow-runtime to the test's dependencies."));
    }
  }

  /** A window, and the pictures taken in it so far. */
  interface Opened extends TestHost, AutoCloseable {
    /**
     * Unless the scene has a picture: runs {@code pose}, and keeps what {@code frame} draws if that
     * returns true.
     */
    void takePicture(SceneInfo scene, Runnable pose, BooleanSupplier frame);

    /** Draws the flow with the pictures, and returns that file. */
    Path writeStoryboard();

    @Override
    void close();
  }
}
