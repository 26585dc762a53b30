package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZABLE;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwGetWindowFrameSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;

import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Program;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

/** Under a real window manager, which gives the window a frame. */
final class WindowManagerTest extends WindowFixture {
  private Program manager;

  @BeforeEach
  void manage() {
    manager = display.xvfb().startWindowManager();
  }

  @AfterEach
  void stopManaging() {
    if (manager != null) {
      manager.close();
    }
  }

  /** As the default size does at 150% on a screen of 1920 by 1080. */
  @Test
  void aWindowThatWouldFillTheScreenShrinksToFitWithItsFrame() {
    display.xvfb().contentScale(4);
    try {
      startShown();
    } finally {
      display.xvfb().contentScale(1);
    }

    ScreenArea outer = outerArea();
    assertThat(outer.y()).isEqualTo(0);
    assertThat(outer.height()).isEqualTo(LocalDisplay.HEIGHT);
    assertThat(outer.x()).isAtLeast(0);
    assertThat(top.size.height()).isLessThan(HEIGHT);
    assertThat((float) top.size.width() / top.size.height()).isWithin(0.02f).of(4 / 3f);
  }

  @Test
  void aNewSizeKeepsTheCentreAsFarAsThereIsRoom() {
    startShown();
    int centerX = outerArea().centerX();

    window().resize(300, 100);
    loopUntil("the new size", () -> top.size.width() == 300);
    assertThat(outerArea().centerX()).isEqualTo(centerX);

    window().resize(4000, 1000);
    loopUntil("the largest size", () -> top.size.width() > 300);
    assertThat(outerArea().x()).isEqualTo(0);
    assertThat(outerArea().width()).isEqualTo(LocalDisplay.WIDTH);
  }

  @Test
  void aFixedWindowKeepsItsSizeAndItsTitleBarInView() {
    hints.put(GLFW_RESIZABLE, GLFW_FALSE);
    startShown();

    window().resize(700, 500);
    loopUntil("the new size", () -> top.size.width() == 700);

    assertThat(outerArea().y()).isEqualTo(0);
  }

  @Test
  void minimisingTakesTheFocusAndSuspends_andRestoringUndoesBoth() {
    startShown();
    long window = glfwGetCurrentContext();
    loopUntil("the focus", () -> GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_FOCUSED) != GLFW_FALSE);
    List<String> heard = new ArrayList<>();
    script.on("Title.focus", title -> heard.add("focus " + title.focused));
    script.on("Title.suspend", title -> heard.add("suspend"));
    script.on("Title.resume", title -> heard.add("resume"));

    GLFW.glfwIconifyWindow(window);
    loopUntil("two hooks", () -> heard.size() == 2);
    assertThat(heard).containsExactly("focus false", "suspend");

    heard.clear();
    GLFW.glfwRestoreWindow(window);
    loopUntil("two hooks", () -> heard.size() == 2);
    assertThat(heard).containsExactly("focus true", "resume");
  }

  private static ScreenArea outerArea() {
    long window = glfwGetCurrentContext();
    int[] x = new int[1];
    int[] y = new int[1];
    int[] width = new int[1];
    int[] height = new int[1];
    int[] left = new int[1];
    int[] above = new int[1];
    int[] right = new int[1];
    int[] below = new int[1];
    glfwGetWindowPos(window, x, y);
    glfwGetWindowSize(window, width, height);
    glfwGetWindowFrameSize(window, left, above, right, below);
    assertThat(above[0]).isGreaterThan(0);
    return new ScreenArea(
        x[0] - left[0],
        y[0] - above[0],
        width[0] + left[0] + right[0],
        height[0] + above[0] + below[0]);
  }
}
