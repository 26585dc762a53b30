package dev.sceneflow.runtime.testing.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;

/** What the test kit needs of LWJGL, above all a storyboard's window. The runtime provides it. */
public interface StoryboardWindows {
  /** Opens a hidden window of this many pixels, whose pictures go to {@code folder}. */
  Opened open(int width, int height, TransitionTable table, Path folder);

  /** Fails a hook that calls OpenGL with no context, which would otherwise end the JVM. */
  Optional<CallWatcher> openGlTrap();

  /** Found as {@code DevelopmentTools} is, and for the same reasons. */
  @SuppressWarnings("UnsafeReflectiveConstructionCast")
  static Optional<StoryboardWindows> find() {
    try {
      return Optional.of(
          (StoryboardWindows)
              Class.forName("dev.sceneflow.runtime.lwjgl.storyboard.HiddenWindows")
                  .getConstructor()
                  .newInstance());
    } catch (ReflectiveOperationException absentOrHidden) {
      return ServiceLoader.load(StoryboardWindows.class, StoryboardWindows.class.getClassLoader())
          .findFirst();
    }
  }

  static StoryboardWindows require() {
    return find()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "A storyboard needs SceneFlow's window. Add sceneflow-runtime to the test's dependencies."));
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
