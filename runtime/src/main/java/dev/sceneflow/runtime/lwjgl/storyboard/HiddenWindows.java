package dev.sceneflow.runtime.lwjgl.storyboard;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.lwjgl.internal.OpenGlTrap;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.lwjgl.internal.WindowHints;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Lends the test kit, which has no LWJGL, a window for a storyboard and a trap for OpenGL. */
public final class HiddenWindows implements StoryboardWindows {
  public HiddenWindows() {}

  @Override
  public Optional<CallWatcher> openGlTrap() {
    return OpenGlTrap.get();
  }

  @Override
  public Opened open(int width, int height, TransitionTable table, Path folder) {
    Storyboard storyboard = new Storyboard(table, folder);
    Window window = Window.openHidden(width, height, new WindowHints());
    window.drawAside(true);
    return new Opened() {
      @Override
      public Surface surface() {
        return window.surface();
      }

      @Override
      public void takePicture(SceneInfo scene, Runnable pose, BooleanSupplier frame) {
        if (!storyboard.has(scene)) {
          pose.run();
          window.drawAside(false);
          boolean posed = frame.getAsBoolean();
          window.drawAside(true);
          if (posed) {
            storyboard.add(scene, window.surface().readPicture().orElseThrow());
          }
        }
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
