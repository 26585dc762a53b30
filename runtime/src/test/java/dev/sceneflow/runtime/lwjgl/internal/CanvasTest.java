package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What only a canvas with pixels can show. The rest is in {@link WindowCanvasContractTest}. */
final class CanvasTest extends WindowFixture {
  @Test
  void fillsAndOutlinesShapes() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.color(Color.rgb(RED)).rect(10, 10, 20, 10);
              canvas.color(Color.rgb(GREEN)).rect(40, 10, 40, 40, 15);
              canvas.color(Color.rgb(BLUE)).circle(120, 30, 20);
              canvas.color(Color.WHITE).lineWidth(4).strokeRect(10, 70, 30, 30, 0);
              canvas.strokeCircle(70, 85, 15);
              canvas.polygon(100, 70, 140, 70, 120, 85, 140, 100, 100, 100);
              canvas.line(10, 112, 150, 112);
            });
    picture.save("canvas-shapes");

    assertThat(picture.count(RED)).isEqualTo(20 * 10);
    picture.assertPixel(60, 30, GREEN);
    picture.assertPixel(41, 11, BLACK);
    assertThat((double) picture.count(BLUE)).isWithin(100).of(Math.PI * 20 * 20);
    picture.assertPixel(10, 85, WHITE);
    picture.assertPixel(25, 85, BLACK);
    picture.assertPixel(55, 85, WHITE);
    picture.assertPixel(70, 85, BLACK);
    picture.assertPixel(110, 85, WHITE);
    picture.assertPixel(132, 85, BLACK);
    picture.assertPixel(80, 112, WHITE);
  }

  @Test
  void refusesAnImageOrAFontThatNoScopeLoaded() {
    record HomeMade(String name, int width, int height) implements Image, Font {}
    HomeMade asset = new HomeMade("mine", 1, 1);

    for (Consumer<Canvas> call :
        List.<Consumer<Canvas>>of(
            canvas -> canvas.image(asset, 0, 0), canvas -> canvas.font(asset))) {
      assertThat(assertThrows(IllegalArgumentException.class, () -> draw(call)))
          .hasMessageThat()
          .contains("that a SceneScope loaded");
    }
  }

  @Test
  void mixesAGradient() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.gradient(Color.rgb(RED), 0.5f, 0, Color.rgb(BLUE), 100.5f, 0);
              canvas.rect(0, 0, 101, 10);
            });

    picture.assertPixel(0, 5, RED);
    picture.assertPixel(50, 5, 0x800080);
    picture.assertPixel(100, 5, BLUE);
  }

  @Test
  void transformsAndClips() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.save().translate(50, 20).rotate((float) Math.PI / 2).scale(3, 1);
              canvas.color(Color.rgb(RED)).rect(0, 0, 10, 10);
              canvas.restore().clip(100, 0, 30, 30).translate(120, 20).clip(0, 0, 30, 30);
              canvas.circle(0, 0, 100);
            });

    picture.assertPixel(45, 45, RED);
    picture.assertPixel(55, 25, BLACK);
    assertThat(picture.count(WHITE)).isEqualTo(10 * 10);
    picture.assertPixel(125, 25, WHITE);
  }

  @Test
  void tilesHaveNoSeamsAtAnOddScale() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.scale(1.37f, 1);
              for (int x = 0; x < WIDTH; x += 7) {
                canvas.rect(x, 0, 7, HEIGHT);
              }
            });

    assertThat(picture.count(WHITE)).isEqualTo(WIDTH * HEIGHT);
  }

  @Test
  void aLogicalSizeIsCentredBetweenBars() {
    script.on("Title.load", title -> title.scope().logicalSize(10, 10));
    script.on("Title.render", title -> title.canvas.rect(-50, -50, 100, 100));
    start();

    assertThat(picture().count(WHITE)).isEqualTo(HEIGHT * HEIGHT);
    picture().assertPixel(19, 60, BLACK);
    picture().assertPixel(20, 60, WHITE);
  }

  /** NanoVG is C, so a slip there would end the JVM. */
  @Test
  void noNumbersHarmTheNextPicture() {
    float[] odd = {0, -0f, 1e-30f, 1e-3f, 1, -7, 40, 1e9f, -3e38f, Float.NaN, 1f / 0, -1f / 0};
    Image image = surface().createImage("dot", 1, 1, new int[] {-1}).value().smooth();
    Random random = new Random(1);
    Supplier<Float> any = () -> odd[random.nextInt(odd.length)];
    for (int i = 0; i < 300; i++) {
      draw(
          canvas -> {
            for (int shape = 0; shape < 8; shape++) {
              drawAnything(canvas.save(), image, random, any);
              canvas.restore();
            }
          });
    }

    assertThat(Quarters.read(draw(Quarters::drawOld))).isEqualTo(Quarters.OLD);
  }

  private static void drawAnything(Canvas canvas, Image image, Random random, Supplier<Float> any) {
    switch (random.nextInt(8)) {
      case 0 -> canvas.scale(any.get(), any.get());
      case 1 -> canvas.translate(any.get(), any.get()).rotate(any.get());
      case 2 -> canvas.clip(any.get(), any.get(), any.get(), any.get());
      case 5 -> canvas.gradient(Color.WHITE, any.get(), 0, Color.BLACK, 0, any.get());
      case 3, 4 -> canvas.lineWidth(any.get()).textSize(any.get());
      default -> {}
    }
    switch (random.nextInt(10)) {
      case 0 -> canvas.rect(any.get(), any.get(), any.get(), any.get(), any.get());
      case 1 -> canvas.strokeRect(any.get(), any.get(), any.get(), any.get(), any.get());
      case 2 -> canvas.circle(any.get(), any.get(), any.get());
      case 3 -> canvas.strokeCircle(any.get(), any.get(), any.get());
      case 4 -> canvas.polygon(any.get(), any.get(), any.get(), any.get(), any.get(), any.get());
      case 5 -> canvas.line(any.get(), any.get(), any.get(), any.get());
      case 6 -> canvas.image(image, any.get(), any.get(), any.get(), any.get());
      case 7 -> canvas.image(image, any.get(), 0, any.get(), 1, 0, 0, 9, any.get());
      default -> canvas.text("Wg", any.get(), any.get());
    }
  }

  @Test
  void drawingAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Image image = surface().createImage("dot", 1, 1, new int[] {0xFF00FF00}).value();
    Viewport viewport = new Viewport(0, 0, 1, WIDTH, HEIGHT);
    float[] triangle = {0, 0, 9, 0, 0, 9};
    long fewest = Long.MAX_VALUE;
    // Loading classes allocates too, so the quietest frame counts.
    for (int frame = 0; frame < 20; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      surface().beginPicture();
      Canvas canvas = surface().beginScene(viewport);
      canvas.clear(Color.BLACK);
      canvas.save().translate(50, 50).rotate(1).scale(2, 2).opacity(0.5f).polygon(triangle);
      canvas.gradient(Color.WHITE, 0, 0, Color.BLACK, 9, 9).line(0, 0, 9, 9);
      canvas.restore().rect(0, 0, 5, 5);
      canvas.image(image, 20, 0);
      canvas.clip(0, 9, 99, 99).text("Wrapped text", 0, 9, 80);
      canvas.textSize(300).text("é", 0, 0);
      surface().endScene();
      fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(fewest).isEqualTo(0);
    picture().assertPixel(20, 0, GREEN);
  }
}
