package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Range;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Images in a batch: their filters, their edges, and their place among the shapes. */
final class SpriteTest extends WindowFixture {
  private static final int TILE = 16;

  @ParameterizedTest
  @CsvSource({
    "1, true",
    "3, true",
    "2.5, true",
    "0.7, true",
    "1, false",
    "3, false",
    "2.5, false",
    "0.7, false"
  })
  void tilesShowNeitherAGapNorTheirNeighbourOnTheSheet(float scale, boolean crisp) {
    Image sheet = crisp ? greenAmongRed().crisp() : greenAmongRed().smooth();
    Random random = new Random(2);
    for (int view = 0; view < 24; view++) {
      // The first views put edges right on the borders and the centres of pixels.
      float x = view < 4 ? view / 2f : random.nextFloat() * TILE;
      float y = view < 4 ? view / 2f : random.nextFloat() * TILE;
      float turn = view < 20 ? 0 : random.nextFloat();
      Screenshot picture =
          draw(
              canvas -> {
                canvas.translate(x, y).rotate(turn).scale(scale, scale);
                drawMap(canvas, sheet, random, /* flips= */ turn == 0);
              });

      assertWithMessage("view %s", view).that(picture.count(GREEN)).isEqualTo(WIDTH * HEIGHT);
    }
  }

  @Test
  void translucentTilesDoNotOverlap() {
    Image sheet = greenAmongRed();

    Screenshot picture =
        draw(
            canvas ->
                drawMap(
                    canvas.translate(0.5f, 0.5f).scale(2.5f, 2.5f).opacity(0.5f),
                    sheet,
                    new Random(3),
                    /* flips= */ true));

    assertThat(picture.count(0x008000)).isEqualTo(WIDTH * HEIGHT);
  }

  @Test
  void theFilterDecidesWhetherEnlargedPixelsBlend() {
    Image image = image(2, 1, 0xFFFF0000, 0xFF0000FF);

    Screenshot picture =
        draw(
            canvas -> {
              canvas.image(image, 0, 0, 21, 10);
              canvas.image(image.smooth(), 0, 10, 21, 10);
              canvas.image(image, 0, 20, 1, 10);
            });

    picture.assertPixel(9, 5, RED);
    picture.assertPixel(10, 5, BLUE);
    picture.assertPixel(10, 15, 0x800080);
    picture.assertPixel(0, 25, 0x800080);
  }

  @Test
  void mirrorsByEitherRectangleAndFlipsOverTheDiagonal() {
    Image image = image(2, 2, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF);

    Screenshot picture =
        draw(
            canvas -> {
              canvas.image(image, 2, 0, -2, 2);
              canvas.image(image, 0, 2, 2, -2, 10, 0, 2, 2);
              canvas.translate(20, 0).rotate((float) Math.PI / 2).scale(1, -1).image(image, 0, 0);
            });

    picture.assertPixel(0, 0, GREEN);
    picture.assertPixel(10, 0, BLUE);
    picture.assertPixel(20, 0, RED);
    picture.assertPixel(21, 0, BLUE);
    picture.assertPixel(20, 1, GREEN);
  }

  @Test
  void aTurnedPictureAndAThinOneHaveSoftEdges() {
    Image image = image(1, 1, 0xFFFFFFFF).smooth();

    Screenshot turned =
        draw(canvas -> canvas.translate(50, 9).rotate(0.3f).image(image, 0, 0, 60, 60));
    assertThat(WIDTH * HEIGHT - turned.count(BLACK) - turned.count(WHITE))
        .isIn(Range.closed(150, 300));
    draw(canvas -> canvas.image(image, 5.25f, 0, 0.5f, 20)).assertPixel(5, 9, 0x808080);
  }

  /** A white image and a rectangle look the same, so any of one may stand for the other. */
  @Test
  void imagesKeepTheOrderTheClipsAndTheOpacityOfRectangles() {
    Image[] whites = {image(1, 1, -1), image(1, 1, -1).smooth()};
    for (int seed = 0; seed < 15; seed++) {
      int same = seed;
      Screenshot rectangles = draw(canvas -> drawPile(canvas, new Random(same), whites, 0));

      draw(canvas -> drawPile(canvas, new Random(same), whites, 0.7f)).assertSameAs(rectangles);
    }
  }

  @Test
  void aTurnedClipInsideAnotherLeavesWhatBothCover() {
    Image image = image(1, 1, -1);

    Screenshot picture =
        draw(
            canvas -> {
              canvas.clip(80, 0, 80, 120).translate(80, 60).rotate(0.7f).clip(-20, -20, 40, 40);
              canvas.image(image, -500, -500, 1000, 1000);
            });

    assertThat(picture.count(WHITE)).isWithin(5).of(40 * 40 / 2);
  }

  @Test
  void anImageThatIsFreedBeforeTheFlushIsLeftOut() {
    Asset<Image> image = surface().createImage("brief", 1, 1, new int[] {-1});

    Screenshot picture =
        draw(
            canvas -> {
              canvas.clear(Color.rgb(BLUE));
              canvas.image(image.value(), 0, 0, 9, 9);
              image.free();
            });

    assertThat(picture.count(BLUE)).isEqualTo(WIDTH * HEIGHT);
  }

  private static void drawPile(Canvas canvas, Random random, Image[] whites, float shareOfImages) {
    for (int i = 0; i < 40; i++) {
      Color color = Color.rgb(random.nextInt());
      canvas.save().translate(random.nextInt(300) / 2f, random.nextInt(200) / 2f);
      canvas.rotate(random.nextInt(4) * (float) Math.PI / 2).scale(1 + random.nextFloat(), 1.5f);
      if (random.nextBoolean()) {
        canvas.clip(3, -5, 20, 20).clip(random.nextInt(30), 0, 30, 30);
      }
      canvas.color(color).tint(color).opacity(random.nextBoolean() ? 1 : 0.6f);
      Image white = whites[random.nextInt(whites.length)];
      if (random.nextFloat() < shareOfImages) {
        canvas.image(white, 0, 0, 30, 25);
      } else {
        canvas.rect(0, 0, 30, 25);
      }
      switch (random.nextInt(12)) {
        case 0 -> canvas.color(Color.WHITE).text("Hp", 0, 0);
        case 1 -> canvas.color(Color.BLACK).polygon(0, 0, 20, 0, 9, 9, 20, 20, 0, 20);
        case 2 -> canvas.flush();
        default -> {}
      }
      canvas.restore();
    }
  }

  private static void drawMap(Canvas canvas, Image sheet, Random random, boolean flips) {
    for (int x = -2 * TILE; x < 20 * TILE; x += TILE) {
      for (int y = -14 * TILE; y < 12 * TILE; y += TILE) {
        if (flips && random.nextBoolean()) {
          canvas.save().translate(x + 8, y + 8).rotate(random.nextInt(4) * (float) Math.PI / 2);
          canvas.scale(1, -1).image(sheet, TILE, TILE, TILE, TILE, -8, -8, TILE, TILE);
          canvas.restore();
        } else {
          canvas.image(sheet, TILE, TILE, TILE, TILE, x, y, TILE, TILE);
        }
      }
    }
  }

  /** Three tiles by three. */
  private Image greenAmongRed() {
    int side = 3 * TILE;
    return image(
        side,
        side,
        IntStream.range(0, side * side)
            .map(i -> i % side / TILE == 1 && i / side / TILE == 1 ? 0xFF00FF00 : 0xFFFF0000)
            .toArray());
  }

  private Image image(int width, int height, int... pixels) {
    return surface().createImage("test", width, height, pixels).value();
  }
}
