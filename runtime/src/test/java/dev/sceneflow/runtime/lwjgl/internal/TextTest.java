package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TextTest extends WindowFixture {
  @Test
  void aLineFeedStartsANewLine() {
    Screenshot apart =
        draw(
            canvas -> {
              canvas.text("one", 0, 0);
              canvas.text("three", 0, 2 * 1.2f * 24);
            });

    draw(canvas -> canvas.text("one\r\n\nthree\n", 0, 0)).assertSameAs(apart);
  }

  @Test
  void drawsAnyString() {
    String odd = "\0\uD83D 日本語 🎮" + "é".repeat(50_000);

    assertThat(ink(draw(canvas -> canvas.text("", 0, 0))).count()).isEqualTo(0);
    assertThat(ink(draw(canvas -> canvas.text(odd, 0, 0))).count()).isGreaterThan(0);
  }

  /** Enough of them that NanoVG's context is replaced on the way. */
  @Test
  void fontsComeAndGo() throws IOException {
    Screenshot expected = draw(canvas -> canvas.text("Text", 0, 0));
    for (int i = 0; i < 20; i++) {
      Asset<Font> font = surface().decodeFont("mine.ttf", roboto());
      draw(canvas -> canvas.font(font.value()).text("Text", 0, 0)).assertSameAs(expected);
      font.free();
    }
  }

  @Test
  void saysWhatIsWrongWithAFile() throws IOException {
    byte[] damaged = roboto();
    damaged[damaged.length / 2]++;

    assertThat(fault(new byte[0])).isEqualTo("the font is cut off");
    assertThat(fault(damaged)).isEqualTo("the font's \"glyf\" table is damaged");
    assertThat(fault("wOF2....".getBytes(US_ASCII))).contains("convert it to TrueType");
    assertThat(fault("<html>".getBytes(US_ASCII))).contains("not a TrueType or OpenType font");
  }

  private String fault(byte[] file) {
    return assertThrows(IOException.class, () -> surface().decodeFont("bad", file)).getMessage();
  }

  /** The indices of the pixels that are not black. */
  private static IntStream ink(Screenshot picture) {
    return IntStream.range(0, WIDTH * HEIGHT)
        .filter(i -> !picture.has(i % WIDTH, i / WIDTH, BLACK));
  }

  static byte[] roboto() throws IOException {
    try (InputStream in =
        TextTest.class.getResourceAsStream("/META-INF/sceneflow/roboto/Roboto-Regular.ttf")) {
      return in.readAllBytes();
    }
  }
}
