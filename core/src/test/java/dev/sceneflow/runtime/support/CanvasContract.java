package dev.sceneflow.runtime.support;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What every host's canvas does. Each host has a test that extends this, with a surface of {@link
 * #WIDTH} by {@link #HEIGHT} pixels.
 */
public abstract class CanvasContract extends FileContract {
  protected static final int WIDTH = 160;
  protected static final int HEIGHT = 120;

  private static final int WHITE = 0xFFFFFF;
  private static final int RED = 0xFF0000;

  private Viewport viewport = new Viewport(0, 0, 1, WIDTH, HEIGHT);
  private float measured;

  /** What the last picture shows. A host with no pixels overrides it. */
  protected Ink ink() {
    return Ink.of(surface().readPicture().orElseThrow());
  }

  @Test
  void eachShapeLandsWhereItIsPut() {
    assertFills(draw(canvas -> canvas.rect(10, 20, 30, 5)), 10, 20, 40, 25, WHITE);
    assertSpans(draw(canvas -> canvas.rect(40, 10, 40, 30, 9)), 40, 10, 80, 40);
    assertSpans(draw(canvas -> canvas.strokeRect(10, 70, 30, 20, 0)), 10, 70, 40, 90);
    assertSpans(draw(canvas -> canvas.circle(120, 30, 20)), 100, 10, 140, 50);
    assertSpans(draw(canvas -> canvas.strokeCircle(70, 85, 15)), 55, 70, 85, 100);
    assertSpans(draw(canvas -> canvas.polygon(100, 70, 140, 75, 110, 100)), 100, 70, 140, 100);
    assertSpans(draw(canvas -> canvas.line(10, 112, 150, 100)), 10, 100, 150, 112);
  }

  @Test
  void transformsApplyFromTheLastToTheFirst() {
    Ink ink =
        draw(
            canvas -> {
              canvas.translate(50, 20).rotate((float) Math.PI / 2).scale(3, 1);
              canvas.color(Color.rgb(RED)).rect(0, 0, 10, 10);
            });

    assertFills(ink, 40, 20, 50, 50, RED);
  }

  @Test
  void aViewportMovesAndScalesItsScene() {
    viewport = new Viewport(20, 0, 12, 10, 8);

    assertFills(draw(canvas -> canvas.clear(Color.rgb(RED))), 20, 0, 140, 96, RED);
    Ink corner = draw(canvas -> canvas.rect(canvas.width() - 1, canvas.height() - 2, 1, 2));
    assertFills(corner, 128, 72, 140, 96, WHITE);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0x404040", "1, 0x808080", "2, 0x808080"})
  void opacityMultipliesAlphaAndNeverRaisesIt(float factor, int rgb) {
    Ink ink =
        draw(
            canvas ->
                canvas.color(Color.WHITE.withAlpha(0.5f)).opacity(factor).rect(0, 10, 10, 10));

    assertFills(ink, 0, 10, 10, 20, rgb);
  }

  @Test
  void twoNegativeOpacitiesShowNothing() {
    assertThat(draw(canvas -> canvas.opacity(-1).opacity(-1).rect(0, 0, 9, 9))).isEqualTo(Ink.NONE);
  }

  @Test
  void aGradientHasItsFirstColourBeforeItsStartAndEndsWithTheNextColour() {
    Consumer<Canvas> redToWhite =
        canvas -> canvas.gradient(Color.rgb(RED), 20, 0, Color.WHITE, 30, 0);

    assertFills(draw(redToWhite.andThen(canvas -> canvas.rect(0, 0, 9, 9))), 0, 0, 9, 9, RED);
    Ink plain = draw(redToWhite.andThen(canvas -> canvas.color(Color.rgb(RED)).rect(40, 0, 9, 9)));
    assertFills(plain, 40, 0, 49, 9, RED);
  }

  @Test
  void anImageTakesTheOpacityButNotTheColour() {
    Image image = whiteImage().value();

    assertFills(draw(canvas -> canvas.color(Color.rgb(RED)).image(image, 5, 6)), 5, 6, 8, 8, WHITE);
    Ink part = draw(canvas -> canvas.opacity(0.5f).image(image, 1, 0, 1, 1, 20, 30, 10, 40));
    assertFills(part, 20, 30, 30, 70, 0x808080);
  }

  @Test
  void aTintMultipliesImagesAlone() {
    Image image = whiteImage().value();
    Color orange = Color.rgb(0xFF8000);

    assertFills(draw(canvas -> canvas.tint(orange).image(image, 5, 6)), 5, 6, 8, 8, 0xFF8000);
    Ink faint =
        draw(canvas -> canvas.tint(orange.withAlpha(0.5f)).opacity(0.5f).image(image, 5, 6));
    assertFills(faint, 5, 6, 8, 8, 0x402000);
    assertFills(draw(canvas -> canvas.tint(orange).rect(0, 0, 9, 9)), 0, 0, 9, 9, WHITE);
    Ink restored = draw(canvas -> canvas.save().tint(orange).restore().image(image, 5, 6));
    assertFills(restored, 5, 6, 8, 8, WHITE);
  }

  @Test
  void anImageIsMirroredAndTurnedWithHardEdges() {
    Image image = whiteImage().value();

    assertFills(draw(canvas -> canvas.image(image, 50, 40, -30, -20)), 20, 20, 50, 40, WHITE);
    Ink diagonal =
        draw(
            canvas -> {
              canvas.translate(10.25f, 10.25f).rotate((float) Math.PI / 2).scale(1, -1);
              canvas.image(image, 0, 0, 30, 20);
            });
    assertFills(diagonal, 10, 10, 30, 40, WHITE);
  }

  @Test
  void anImageUnderTheOtherFilterSharesItsPixelsAndItsLife() {
    Asset<Image> asset = whiteImage();
    Image smooth = asset.value().smooth();

    assertThat(smooth).isNotSameInstanceAs(asset.value());
    assertThat(smooth.crisp()).isSameInstanceAs(asset.value());
    assertFills(draw(canvas -> canvas.image(smooth, 0, 0, 30, 20)), 0, 0, 30, 20, WHITE);
    asset.free();
    assertThat(refusal(IllegalStateException.class, canvas -> canvas.image(smooth, 0, 0)))
        .startsWith("The image \"flag.png\" was freed");
  }

  @ParameterizedTest
  @EnumSource(Align.class)
  void wrappedTextIsDrawnAndMeasuredAsItsLines(Align align) {
    Ink lines =
        draw(canvas -> canvas.textSize(20).align(align).text("one two\nthree\nfour", 80, 9));

    Ink wrapped =
        draw(
            canvas -> {
              String text = "one two three\nfour";
              float width = canvas.textSize(20).align(align).textWidth("one two");
              canvas.text(text, 80, 9, width + 5);
              assertThat(canvas.textWidth(text, width + 5)).isEqualTo(width);
              assertThat(canvas.textHeight(text, width + 5)).isWithin(0.01f).of(24 + 24 + 20);
              assertThat(canvas.textHeight("one two", width)).isEqualTo(20);
              assertThat(canvas.textHeight("", width)).isEqualTo(0);
            });

    assertThat(wrapped).isEqualTo(lines);
  }

  @ParameterizedTest
  @CsvSource({"LEFT, 0", "CENTER, 0.5", "RIGHT, 1"})
  void textSitsWhereItsAlignmentAndWidthSay(Align align, float partLeftOfX) {
    Ink ink =
        draw(
            canvas -> {
              canvas.align(align).text("Hémm", 80, 10);
              measured = canvas.textWidth("Hémm");
            });

    float left = 80 - measured * partLeftOfX;
    assertThat(measured).isGreaterThan(40);
    assertThat((float) ink.left()).isWithin(3).of(left);
    assertThat(ink.right() - 1f).isWithin(3).of(left + measured);
    assertThat(ink.top()).isAtLeast(10);
    assertThat(ink.bottom()).isAtMost(10 + 24);
  }

  @Test
  void aLineFeedMovesDownAndTheWidestLineCounts() {
    Ink one = draw(canvas -> canvas.textSize(20).text("H", 0, 0));
    Ink three = draw(canvas -> canvas.textSize(20).text("H\r\n\nH\n", 0, 0));

    assertThat(three.bottom() - one.bottom()).isEqualTo(2 * 24);
    draw(canvas -> assertThat(canvas.textWidth("one\nthree")).isEqualTo(canvas.textWidth("three")));
  }

  @Test
  void restoringBringsBackTheWholeState() {
    Consumer<Canvas> drawing =
        canvas -> {
          canvas.strokeRect(10, 10, 90, 90, 0);
          canvas.text("Text", 90, 40);
          canvas.rect(40, 40, 40, 40);
        };
    Consumer<Canvas> detour =
        canvas -> {
          canvas.save().gradient(Color.rgb(RED), 0, 0, Color.BLACK, 9, 9).opacity(0.5f);
          canvas.lineWidth(9).textSize(50).align(Align.RIGHT).clip(0, 0, 5, 5).rotate(1).restore();
        };

    assertThat(draw(detour.andThen(drawing))).isEqualTo(draw(drawing));
  }

  @Test
  void savesToAnyDepthAndForgivesASpareRestore() {
    Ink ink =
        draw(
            canvas -> {
              canvas.restore();
              for (int i = 0; i < 100; i++) {
                canvas.save().translate(1, 0);
              }
              for (int i = 0; i < 50; i++) {
                canvas.restore();
              }
              canvas.rect(0, 0, 2, 2);
            });

    assertFills(ink, 50, 0, 52, 2, WHITE);
  }

  @Test
  void aLentCanvasComesBackAsItWasHoweverItWasSavedAndRestored() {
    Ink ink =
        draw(
            canvas -> {
              canvas.save().translate(5, 0);
              int outer = PenCanvas.lend(canvas);
              canvas.restore().restore().translate(0, 7).save();
              int inner = PenCanvas.lend(canvas);
              canvas.scale(3, 3).save().save();
              PenCanvas.takeBack(canvas, inner);
              canvas.rect(0, 0, 10, 3);
              PenCanvas.takeBack(canvas, outer);
              canvas.rect(0, 0, 10, 7);
              canvas.restore().rect(0, 0, 5, 10);
            });

    assertFills(ink, 0, 0, 15, 10, WHITE);
  }

  @Test
  void clearIgnoresTheStateAndEachSceneStartsAfresh() {
    Ink cleared =
        draw(
            canvas ->
                canvas.translate(9, 9).clip(0, 0, 1, 1).opacity(0).save().clear(Color.rgb(RED)));

    assertFills(cleared, 0, 0, WIDTH, HEIGHT, RED);
    assertFills(draw(canvas -> canvas.restore().rect(0, 0, 5, 5)), 0, 0, 5, 5, WHITE);
  }

  @Test
  void refusesNullsAtOnce() {
    refusal(NullPointerException.class, canvas -> canvas.color(null));
    refusal(NullPointerException.class, canvas -> canvas.gradient(Color.WHITE, 0, 0, null, 1, 1));
    refusal(NullPointerException.class, canvas -> canvas.tint(null));
    refusal(NullPointerException.class, canvas -> canvas.align(null));
    refusal(NullPointerException.class, canvas -> canvas.clear(null));
    refusal(NullPointerException.class, canvas -> canvas.text(null, 0, 0));
  }

  @Test
  void refusesHalfACorner() {
    assertThat(refusal(IllegalArgumentException.class, canvas -> canvas.polygon(0, 0, 9, 0, 9)))
        .endsWith("but got 5 numbers.");
  }

  @Test
  void refusesAFreedImage() {
    Asset<Image> image = whiteImage();
    image.free();

    assertThat(refusal(IllegalStateException.class, canvas -> canvas.image(image.value(), 0, 0)))
        .startsWith("The image \"flag.png\" was freed");
  }

  @Test
  void refusesAFreedFontEvenIfItWasChosenBefore() throws IOException {
    Asset<Font> font = surface().decodeFont("mine.ttf", fontFile());
    Consumer<Canvas> freeingMidway =
        canvas -> {
          measured = canvas.font(font.value()).textWidth("early");
          font.free();
          canvas.text("late", 0, 0);
        };

    assertThat(refusal(IllegalStateException.class, freeingMidway))
        .startsWith("The font \"mine.ttf\" was freed");
    assertThat(refusal(IllegalStateException.class, canvas -> canvas.font(font.value())))
        .startsWith("The font \"mine.ttf\" was freed");
  }

  @Test
  void refusesEveryCallOnAnotherThread() throws IOException {
    List<Consumer<Canvas>> calls = everyCall();

    Ink ink =
        draw(
            canvas ->
                CompletableFuture.runAsync(
                        () -> assertRefuses(canvas, calls, "on the game thread, but was used on"))
                    .join());

    assertThat(ink).isEqualTo(Ink.NONE);
  }

  @Test
  void refusesEveryCallAfterItsHook() throws IOException {
    AtomicReference<Canvas> kept = new AtomicReference<>();
    draw(kept::set);

    assertRefuses(kept.get(), everyCall(), "only during the @OnRender");
  }

  private List<Consumer<Canvas>> everyCall() throws IOException {
    Image image = whiteImage().value();
    Font font = surface().decodeFont("mine.ttf", fontFile()).value();
    return List.of(
        Canvas::width,
        Canvas::height,
        Canvas::save,
        Canvas::restore,
        Canvas::flush,
        canvas -> canvas.color(Color.WHITE),
        canvas -> canvas.gradient(Color.WHITE, 0, 0, Color.BLACK, 9, 9),
        canvas -> canvas.opacity(1),
        canvas -> canvas.tint(Color.WHITE),
        canvas -> canvas.lineWidth(1),
        canvas -> canvas.font(font),
        canvas -> canvas.textSize(9),
        canvas -> canvas.align(Align.LEFT),
        canvas -> canvas.translate(1, 1),
        canvas -> canvas.scale(1, 1),
        canvas -> canvas.rotate(1),
        canvas -> canvas.clip(0, 0, 9, 9),
        canvas -> canvas.clear(Color.WHITE),
        canvas -> canvas.rect(0, 0, 9, 9),
        canvas -> canvas.strokeRect(0, 0, 9, 9, 0),
        canvas -> canvas.circle(9, 9, 9),
        canvas -> canvas.strokeCircle(9, 9, 9),
        canvas -> canvas.polygon(0, 0, 9, 0, 0, 9),
        canvas -> canvas.line(0, 0, 9, 9),
        canvas -> canvas.image(image, 0, 0),
        canvas -> canvas.text("late", 0, 0),
        canvas -> canvas.textHeight("late", 9),
        canvas -> canvas.textWidth("late"));
  }

  private Asset<Image> whiteImage() {
    return surface().createImage("flag.png", 3, 2, new int[] {-1, -1, -1, -1, -1, -1});
  }

  private Ink draw(Consumer<Canvas> drawing) {
    surface().beginPicture();
    try {
      drawing.accept(surface().beginScene(viewport));
    } finally {
      surface().endScene();
    }
    return ink();
  }

  /** Checks that the call throws and draws nothing, and returns the message. */
  private String refusal(Class<? extends RuntimeException> type, Consumer<Canvas> call) {
    String message = assertThrows(type, () -> draw(call)).getMessage();
    assertThat(ink()).isEqualTo(Ink.NONE);
    return message;
  }

  private static void assertRefuses(Canvas canvas, List<Consumer<Canvas>> calls, String words) {
    for (Consumer<Canvas> call : calls) {
      String which = "call " + calls.indexOf(call);
      assertThat(assertThrows(IllegalStateException.class, () -> call.accept(canvas), which))
          .hasMessageThat()
          .contains(words);
    }
  }

  /** Exactly this rectangle, in one colour. */
  private static void assertFills(Ink ink, int left, int top, int right, int bottom, int rgb) {
    int colour = Ink.isNear(ink.rgb(), rgb) ? ink.rgb() : rgb;
    assertThat(ink)
        .isEqualTo(new Ink(left, top, right, bottom, colour, (right - left) * (bottom - top)));
  }

  /** A soft edge or an outline may reach one pixel further. */
  private static void assertSpans(Ink ink, int left, int top, int right, int bottom) {
    assertWithMessage("left").that(ink.left()).isWithin(1).of(left);
    assertWithMessage("top").that(ink.top()).isWithin(1).of(top);
    assertWithMessage("right").that(ink.right()).isWithin(1).of(right);
    assertWithMessage("bottom").that(ink.bottom()).isWithin(1).of(bottom);
  }
}
