package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.xvfb.Screenshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** NanoVG has limits on sizes and scales. None of them may show. */
final class AnyScaleTest extends WindowFixture {
  @ParameterizedTest
  @ValueSource(floats = {1 / 8192f, 1 / 64f, 32, 4096})
  void aPictureIsTheSameInAnyUnit(float unit) {
    Screenshot inPixels = draw(canvas -> drawEverything(canvas, 1));

    draw(canvas -> drawEverything(canvas.scale(unit, unit), 1 / unit)).assertSameAs(inPixels);
  }

  private static void drawEverything(Canvas canvas, float u) {
    canvas
        .gradient(Color.rgb(RED), 0, 0, Color.rgb(BLUE), 25 * u, 9 * u)
        .rect(0, 0, 40 * u, 30 * u, 9 * u);
    canvas.color(Color.WHITE).lineWidth(3 * u).strokeCircle(70 * u, 20 * u, 15 * u);
    canvas.polygon(100 * u, 0, 140 * u, 0, 120 * u, 15 * u, 140 * u, 30 * u, 100 * u, 30 * u);
    canvas.textSize(24 * u).text("Text that is wrapped", 0, 40 * u, 110 * u);
    canvas.rotate(0.2f).clip(130 * u, 30 * u, 20 * u, 20 * u).line(0, 40 * u, 200 * u, 40 * u);
  }

  @Test
  void aLineIsAsWideAsAsked() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.color(Color.rgb(RED)).circle(9, 9, 5);
              canvas
                  .clip(0, 0, WIDTH, 100)
                  .color(Color.WHITE)
                  .lineWidth(300)
                  .line(-9, -100, 999, -100);
              canvas.color(Color.rgb(BLUE)).rect(0, 0, 2, 2);
            });

    assertThat(picture.count(WHITE)).isEqualTo(WIDTH * 50 - 4);
    assertThat(picture.count(BLUE)).isEqualTo(4);
  }

  @Test
  void whatHasNoAreaShowsNothingAndASliverIsFaint() {
    Screenshot nothing =
        draw(
            canvas -> {
              canvas.rect(10, 10, 0, 50);
              canvas.rect(20, 10, 50, 0, 4);
              canvas.circle(50, 50, 0);
              canvas.polygon(0, 0, 20, 20, 60, 60);
              canvas.lineWidth(0).line(0, 90, 90, 90);
              canvas.scale(0, 1).rect(0, 0, 50, 50);
            });

    assertThat(nothing.count(BLACK)).isEqualTo(WIDTH * HEIGHT);
    draw(canvas -> canvas.rect(10.375f, 0, 0.25f, 50)).assertPixel(10, 20, 0x404040);
  }

  @Test
  void aGradientStretchesWithItsShapeAndHoldsFarFromItsLine() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.translate(-300_000, 0).scale(1, 101);
              canvas.gradient(Color.rgb(RED), 0, 0, Color.rgb(BLUE), 0, 1).rect(300_000, 0, 9, 1);
            });

    picture.assertPixel(5, 0, RED);
    picture.assertPixel(5, 50, 0x800080);
  }

  @Test
  void hugeTextIsSharp() {
    // The top left corner of the letter.
    Screenshot picture = draw(canvas -> canvas.textSize(3000).text("H", -170, -180));

    picture.assertPixel(0, 0, BLACK);
    picture.assertPixel(WIDTH - 1, HEIGHT - 1, WHITE);
    assertThat(picture.count(WHITE) + picture.count(BLACK))
        .isAtLeast(WIDTH * HEIGHT - WIDTH - HEIGHT);
  }

  @Test
  void textDoesNotJumpWhereOutlinesTakeOver() {
    float[] widths = new float[2];
    Screenshot[] pictures = new Screenshot[2];
    for (int i = 0; i < 2; i++) {
      int which = i;
      pictures[i] =
          draw(
              canvas -> {
                widths[which] = canvas.textSize(256 + which / 10f).textWidth("Bé");
                canvas.text("Bé", -40, -60);
              });
    }

    assertThat(widths[1]).isWithin(1.5f).of(widths[0]);
    assertThat(pictures[1].count(WHITE)).isWithin(200).of(pictures[0].count(WHITE));
    assertThat(pictures[0].count(WHITE)).isGreaterThan(3000);
  }

  @Test
  void textIsMeasuredEvenWhileItIsScaledToNothing() {
    draw(
        canvas -> {
          float width = canvas.textWidth("Start");
          assertThat(canvas.scale(0, 0).textWidth("Start")).isWithin(2).of(width);
        });
  }
}
