package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.Size;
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

  private void awaitFullScreenPicture() {
    loopUntil(
        "a picture on the whole screen",
        () -> Quarters.read(display.xvfb().screenshot()).equals(Quarters.OLD));
    assertThat(top.size).isEqualTo(new Size(LocalDisplay.WIDTH, LocalDisplay.HEIGHT, 1));
  }
}
