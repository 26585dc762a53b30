package dev.sceneflow.runtime.lwjgl.storyboard;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.nio.file.Path;

/** Lends the test kit, which has no LWJGL, a window for a storyboard. */
public final class HiddenWindows implements StoryboardWindows {
  public HiddenWindows() {}

  @Override
  public Opened open(int width, int height, TransitionTable table, Path folder) {
    Storyboard storyboard = new Storyboard(table, folder);
    Window window = Window.openHidden(width, height);
    return new Opened() {
      @Override
      public Surface surface() {
        return window.surface();
      }

      @Override
      public boolean hasPictureOf(SceneInfo scene) {
        return storyboard.has(scene);
      }

      @Override
      public void takePictureOf(SceneInfo scene) {
        storyboard.add(scene, window.surface().readPicture().orElseThrow());
      }

      @Override
      public Path writeStoryboard() {
        return storyboard.write();
      }

      @Override
      public void close() {
        window.close();
      }
    };
  }
}
