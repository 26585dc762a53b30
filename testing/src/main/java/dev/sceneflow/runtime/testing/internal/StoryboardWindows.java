package dev.sceneflow.runtime.testing.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.Surface;
import java.nio.file.Path;
import java.util.ServiceLoader;

/** Opens the window that a storyboard's pictures are taken in. The runtime provides it. */
public interface StoryboardWindows {
  /** Opens a hidden window of this many pixels, whose pictures go to {@code folder}. */
  Opened open(int width, int height, TransitionTable table, Path folder);

  static StoryboardWindows require() {
    return ServiceLoader.load(StoryboardWindows.class, StoryboardWindows.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "A storyboard needs SceneFlow's window. Add sceneflow-runtime to the test's dependencies."));
  }

  /** A window, and the pictures taken in it so far. */
  interface Opened extends AutoCloseable {
    Surface surface();

    boolean hasPictureOf(SceneInfo scene);

    /** Keeps what the surface shows now. */
    void takePictureOf(SceneInfo scene);

    /** Draws the flow with the pictures, and returns that file. */
    Path writeStoryboard();

    @Override
    void close();
  }
}
