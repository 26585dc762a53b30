package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class WindowSizeTest extends WindowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class).effect(Effect.WIPE).effectMillis(1_000_000);
    script.on("Title.render", title -> Quarters.drawOld(title.canvas));
  }

  @Test
  void theSceneFollowsAResize() {
    startShown();

    display.xvfb().xdotool("getwindowfocus", "-f", "windowmove", "0", "0");
    display.xvfb().xdotool("getwindowfocus", "-f", "windowsize", "640", "480");

    awaitFullScreenPicture();
  }

  @Test
  void fillsTheScreenAndReturnsToItsPlace() {
    startShown();

    window().fullScreen(true);
    awaitFullScreenPicture();

    window().fullScreen(false);
    loopUntil(
        "the window's old place",
        () -> display.xvfb().screenshot().has(240, 180, 0xF00000) && top.size.width() == WIDTH);
    display.xvfb().screenshot().assertPixel(239, 179, BLACK);
  }

  @ParameterizedTest
  @ValueSource(floats = {1.5f, 2})
  void onADenseScreenScenesAndThePointerKeepTheirUnits(float scale) {
    display.xvfb().contentScale(scale);
    try {
      startShown();
    } finally {
      display.xvfb().contentScale(1);
    }

    display.xvfb().xdotool("mousemove", "" + (int) (320 + 20 * scale), "240");
    loopUntil("the pointer", () -> top.input.pointerX() == WIDTH / 2f + 20);
    assertThat(top.input.pointerY()).isEqualTo(HEIGHT / 2f);
    assertThat(top.size).isEqualTo(new Size(WIDTH, HEIGHT, scale));
    go("toLevel");
    assertThat(picture().width()).isEqualTo(Math.round(WIDTH * scale));
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.OLD);
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 1.25f, 1.5f, 1.75f, 2})
  void wholeNumberScalingCountsPixelsAndNotWindowUnits(float scale) {
    options = options.withLogicalSize(32, 24).withWholeNumberScaling().withoutEffects();
    script.on("Level.render", level -> drawChessBoard(level.canvas));
    display.xvfb().contentScale(scale);
    try {
      window();
    } finally {
      display.xvfb().contentScale(1);
    }
    startShown();
    go("toLevel");

    for (int[] size : new int[][] {{171, 101}, {166, 96}, {128, 133}, {130, 98}}) {
      glfwSetWindowSize(glfwGetCurrentContext(), size[0], size[1]);
      loopUntil("the new size", () -> window().measure().pixelHeight() == size[1]);
      loopOnce();
      director.frame(0);

      assertThat(picture().count(WHITE)).isEqualTo(16 * 24 * 4 * 4);
      assertThat(picture().count(RED)).isEqualTo(16 * 24 * 4 * 4);
    }
  }

  @Test
  void whereTheFramebufferIsLargerThanTheWindowTheCursorIsInUnitsAlready() {
    WindowMetrics retina = new WindowMetrics(800, 600, 1600, 1200, 2);

    assertThat(retina.width()).isEqualTo(800);
    assertThat(retina.pixelRatio()).isEqualTo(2);
    assertThat(retina.screenRatio()).isEqualTo(1);
  }

  @Test
  void aThousandResizesInTheMiddleOfAnEffectLeakNothing() {
    startShown();
    go("toLevel");
    List<Long> before = GlObjects.count();

    for (int i = 1; i <= 1000; i++) {
      glfwSetWindowSize(glfwGetCurrentContext(), 1 + i % 37, 1 + i % 23);
      loopOnce();
    }
    glfwSetWindowSize(glfwGetCurrentContext(), 200, 100);
    loopUntil("the last size", () -> top.size.width() == 200);
    loopOnce();

    assertThat(GlObjects.count()).isEqualTo(before);
    director.frame(0);
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.OLD);
  }

  @Test
  void withNothingToDrawOnTheLoopRests() {
    startShown();
    go("toLevel");
    loopOnce();
    WindowMetrics minimised = new WindowMetrics(WIDTH, HEIGHT, 0, 0, 1);
    director.resize(minimised.width(), minimised.height(), minimised.pixelRatio());

    long start = System.nanoTime();
    for (int i = 0; i < 5; i++) {
      loopOnce();
    }

    assertThat(Duration.ofNanos(System.nanoTime() - start)).isAtLeast(Duration.ofMillis(50));
    assertThat(top.size).isEqualTo(new Size(WIDTH, HEIGHT, 1));
  }

  private static void drawChessBoard(Canvas canvas) {
    for (int x = 0; x < canvas.width(); x++) {
      for (int y = 0; y < canvas.height(); y++) {
        canvas.color((x + y) % 2 == 0 ? Color.WHITE : Color.rgb(RED)).rect(x, y, 1, 1);
      }
    }
  }

  private void awaitFullScreenPicture() {
    loopUntil(
        "a picture on the whole screen",
        () -> Quarters.read(display.xvfb().screenshot()).equals(Quarters.OLD));
    assertThat(top.size).isEqualTo(new Size(LocalDisplay.WIDTH, LocalDisplay.HEIGHT, 1));
  }
}
