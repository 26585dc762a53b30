package dev.sceneflow.gdx.internal.graphics;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.gdx.support.OpenWindow;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.support.CanvasContract;
import dev.sceneflow.runtime.support.Ink;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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

  @Test
  void aTransparentColourIsNotDrawn() throws IOException {
    BufferedImage sheet = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
    sheet.setRGB(0, 0, 2, 1, new int[] {0xFF00FF, 0x00FF00}, 0, 2);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(sheet, "png", file);
    Image image = surface.decodeImage("sheet", file.toByteArray(), Color.rgb(0xFF00FF)).value();

    surface.beginPicture();
    surface.beginScene(new Viewport(0, 0, 1, WIDTH, HEIGHT)).image(image.crisp(), 0, 0, 20, 10);
    surface.endScene();

    assertThat(ink()).isEqualTo(new Ink(10, 0, 20, 10, 0x00FF00, 100));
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
