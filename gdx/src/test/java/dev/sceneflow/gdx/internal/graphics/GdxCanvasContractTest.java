package dev.sceneflow.gdx.internal.graphics;

import dev.sceneflow.gdx.support.OpenWindow;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.support.CanvasContract;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

final class GdxCanvasContractTest extends CanvasContract {
  private static OpenWindow window;

  @RegisterExtension final LocalDisplay display = new LocalDisplay();
  private GdxSurface surface;

  static byte[] roboto() throws IOException {
    try (InputStream file =
        ClassLoader.getSystemResourceAsStream(
            "com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf")) {
      return file.readAllBytes();
    }
  }

  @BeforeEach
  void openSurface() {
    if (window == null) {
      window = OpenWindow.open(OpenWindow.Api.ES_2);
    }
    surface = new GdxSurface();
  }

  @Override
  protected Surface surface() {
    return surface;
  }

  @Override
  protected byte[] fontFile() throws IOException {
    return roboto();
  }

  @AfterEach
  void closeSurface() {
    if (surface != null) {
      surface.dispose();
    }
  }

  @AfterAll
  static void closeWindow() {
    if (window != null) {
      window.close();
    }
  }
}
