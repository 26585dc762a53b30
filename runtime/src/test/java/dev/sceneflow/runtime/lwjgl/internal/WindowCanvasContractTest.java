package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.glGetError;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.support.CanvasContract;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

final class WindowCanvasContractTest extends CanvasContract {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();
  private Window window;

  @BeforeEach
  void openWindow() {
    window = WindowFixture.open(WIDTH, HEIGHT, new WindowHints());
  }

  @Override
  protected Surface surface() {
    return window.surface();
  }

  @Override
  protected byte[] fontFile() throws IOException {
    return TextTest.roboto();
  }

  @AfterEach
  void closeWindow() {
    try (Window open = window) {
      if (open != null) {
        assertWithMessage("OpenGL's error").that(glGetError()).isEqualTo(GL_NO_ERROR);
      }
    }
  }
}
