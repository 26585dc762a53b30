package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.stb.STBImage.stbi_set_flip_vertically_on_load;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ImageTest extends WindowFixture {
  @ParameterizedTest
  @CsvSource({
    "png, " + BufferedImage.TYPE_INT_ARGB,
    "png, " + BufferedImage.TYPE_BYTE_BINARY,
    "png, " + BufferedImage.TYPE_USHORT_GRAY,
    "jpeg, " + BufferedImage.TYPE_INT_RGB,
    "gif, " + BufferedImage.TYPE_BYTE_INDEXED,
    "bmp, " + BufferedImage.TYPE_INT_RGB
  })
  void drawsEachFormatUpright(String format, int type) throws IOException {
    assertWhiteOverBlack(surface().decodeImage("flag", whiteOverBlack(format, type)).value());
  }

  @Test
  void staysUprightWhenTheGameFlipsItsOwnImages() throws IOException {
    window();
    stbi_set_flip_vertically_on_load(true);
    try {
      assertWhiteOverBlack(surface().decodeImage("flag", png()).value());
    } finally {
      stbi_set_flip_vertically_on_load(false);
    }
  }

  @Test
  void drawsAPartOfAnImageWithItsTransparency() {
    int[] pixels = {0xFFFF0000, 0xFF00FF00, 0x80FFFFFF, 0x00FFFFFF};
    Image image = surface().createImage("tiles", 2, 2, pixels).value();

    Screenshot picture =
        draw(
            canvas -> {
              canvas.clear(Color.rgb(BLUE));
              canvas.image(image, 1, 0, 1, 1, 0, 0, 10, 10);
              canvas.image(image, 20, 0, 20, 20);
              canvas.opacity(0.5f).image(image, 50, 0, 20, 20);
            });

    assertThat(picture.count(GREEN)).isEqualTo(2 * 10 * 10);
    picture.assertPixel(25, 15, 0x8080FF);
    picture.assertPixel(35, 15, BLUE);
    picture.assertPixel(55, 5, 0x800080);
  }

  @Test
  void uploadsALargeImageAMegabyteAtATime() {
    int[] pixels = new int[1024 * 1024];
    Arrays.fill(pixels, 0xFF00FF00);
    Asset<Image> image = surface().createImage("large", 1024, 1024, pixels);

    int slices = 1;
    while (!image.upload()) {
      slices++;
    }

    assertThat(slices).isEqualTo(4);
    assertThat(draw(canvas -> canvas.image(image.value(), 0, 0, WIDTH, HEIGHT)).count(GREEN))
        .isEqualTo(WIDTH * HEIGHT);
  }

  @Test
  void refusesToUploadOnAnotherThread() throws IOException {
    Asset<Image> image = surface().decodeImage("flag", png());

    CompletionException thrown =
        assertThrows(
            CompletionException.class, () -> CompletableFuture.runAsync(image::upload).join());

    assertThat(thrown).hasCauseThat().hasMessageThat().contains("on the game thread");
    assertWhiteOverBlack(image.value());
  }

  @Test
  void refusesAnImageTooLargeForTheDriver() throws IOException {
    assertThat(fault(encode(new BufferedImage(70_000, 1, BufferedImage.TYPE_BYTE_BINARY), "png")))
        .startsWith("it is 70000 by 1 pixels");
  }

  private String fault(byte[] file) {
    return assertThrows(IOException.class, () -> surface().decodeImage("bad", file)).getMessage();
  }

  private void assertWhiteOverBlack(Image image) {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.clear(Color.rgb(RED));
              canvas.image(image, 0, 0);
            });
    picture.assertPixel(0, 0, WHITE);
    picture.assertPixel(18, 31, BLACK);
    picture.assertPixel(19, 31, RED);
  }

  private static byte[] png() throws IOException {
    return whiteOverBlack("png", BufferedImage.TYPE_INT_RGB);
  }

  private static byte[] whiteOverBlack(String format, int type) throws IOException {
    BufferedImage image = new BufferedImage(19, 32, type);
    for (int i = 0; i < 19 * 32; i++) {
      image.setRGB(i % 19, i / 19, i < 19 * 16 ? 0xFFFFFFFF : 0xFF000000);
    }
    return encode(image, format);
  }

  private static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, file)).isTrue();
    return file.toByteArray();
  }
}
