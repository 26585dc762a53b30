package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

final class UnfocusedStartTest extends WindowFixture {
  @Test
  void aWindowThatNeverGetsTheFocusSaysSo() {
    hints.put(GLFW.GLFW_FOCUS_ON_SHOW, GLFW.GLFW_FALSE);
    startShown();
    assertThat(top.focused).isTrue();

    loopUntil("the loss of focus", () -> !top.focused);
  }
}
