package dev.sceneflow.runtime.support;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Surface;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files every host loads, and what it says of the others. */
abstract class FileContract {
  /** The same surface for a whole test. */
  protected abstract Surface surface();

  /** A font that the surface can decode. */
  protected abstract byte[] fontFile() throws IOException;

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
  void loadsAWholeImageAndNoCutOffOne(String format) throws IOException {
    byte[] file = encode(format);

    assertLoads(file);
    assertLoads(Arrays.copyOf(file, file.length + 9));
    // No pixel is lost with the last few bytes.
    for (int length = 1; length < file.length - 4; length++) {
      assertThat(fault(Arrays.copyOf(file, length))).isEqualTo("the file is cut off");
    }
  }

  @Test
  void refusesAPngInWhichAnyBitOfThePixelsHasChanged() throws IOException {
    byte[] file = encode("png");
    int pixels = new String(file, ISO_8859_1).indexOf("IDAT") + 4;

    for (int i = pixels; i < file.length - 12; i++) {
      byte[] damaged = file.clone();
      damaged[i] ^= 1;
      assertThat(fault(damaged)).isEqualTo("the file is damaged: a checksum is wrong");
    }
  }

  @Test
  void namesAKindOfImageThatItDoesNotDraw() throws IOException {
    byte[] targa = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 9, 9, 9};
    byte[] runLength = encode("bmp");
    runLength[30] = 1;
    byte[] arithmetic = encode("jpeg");
    arithmetic[new String(arithmetic, ISO_8859_1).indexOf("\377\300") + 1] = (byte) 0xC9;

    assertThat(fault(new byte[0])).isEqualTo("the file is empty");
    assertThat(fault(targa)).isEqualTo("it is no PNG, JPEG, GIF or BMP image; save it as a PNG");
    assertThat(fault(runLength)).isEqualTo("it is a compressed BMP; save it as a PNG");
    assertThat(fault(arithmetic)).contains("arithmetic");
  }

  @Test
  void refusesACutOffFont() throws IOException {
    byte[] file = fontFile();

    for (int length : new int[] {3, 20, file.length - 8}) {
      assertThat(
              assertThrows(
                  IOException.class,
                  () -> surface().decodeFont("bad", Arrays.copyOf(file, length))))
          .hasMessageThat()
          .isEqualTo("the font is cut off");
    }
  }

  private void assertLoads(byte[] file) throws IOException {
    Asset<Image> image = surface().decodeImage("good", file);
    assertThat(image.value().width() + "x" + image.value().height()).isEqualTo("7x5");
    assertThat(image.value().smooth()).isSameInstanceAs(image.value());
    image.free();
  }

  private String fault(byte[] file) {
    return assertThrows(IOException.class, () -> surface().decodeImage("bad", file)).getMessage();
  }

  private static byte[] encode(String format) throws IOException {
    BufferedImage image = new BufferedImage(7, 5, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 7, 5, new Random(5).ints(7 * 5).toArray(), 0, 7);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, file)).isTrue();
    return file.toByteArray();
  }
}
