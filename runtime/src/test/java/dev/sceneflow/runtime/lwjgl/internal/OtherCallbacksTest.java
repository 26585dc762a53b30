package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.glfw.Callbacks.glfwFreeCallbacks;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_X;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import imgui.ImGui;
import imgui.glfw.ImGuiImplGlfw;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** A callback that is freed twice ends the JVM, so closing the window is part of each test. */
final class OtherCallbacksTest extends WindowFixture {
  @Test
  void dearImGuiAndTheScenesBothHearInput() {
    Assumptions.assumeTrue(
        System.getProperty("os.arch").equals("amd64"), "ImGui's natives are for x64.");
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    script.on(
        "Title.load",
        title -> {
          ImGui.createContext();
          ImGui.getIO().setIniFilename(null);
          title.scope().own(ImGui::destroyContext);
          ImGuiImplGlfw platform = new ImGuiImplGlfw();
          platform.init(glfwGetCurrentContext(), /* installCallbacks= */ true);
          title.scope().own(platform::dispose);
        });
    startShown();

    display.xvfb().xdotool("mousemove", "320", "240", "keydown", "x");
    try {
      loopUntil("the key", () -> top.input.down(Key.X));
      assertThat(ImGui.getIO().getKeysDown(GLFW_KEY_X)).isTrue();
      go("toLevel");
      loopOnce();
    } finally {
      display.xvfb().xdotool("keyup", "x");
    }

    assertThat(top).isInstanceOf(Level.class);
    display.xvfb().xdotool("key", "y");
    loopUntil("a key after ImGui has gone", () -> top.input.pressed(Key.Y));
  }

  @Test
  void aSceneMayFreeEveryCallbackOnItsWayOut() {
    script.on("Title.unload", title -> glfwFreeCallbacks(glfwGetCurrentContext()));
    startShown();

    director.close();

    assertThat(glfwSetKeyCallback(glfwGetCurrentContext(), null)).isNull();
  }
}
