package dev.sceneflow.runtime.xvfb;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.sceneflow.runtime.support.Tools;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;

/** Makes the windows of the tests' own JVM open on one shared {@link Xvfb}. */
public final class LocalDisplay implements BeforeEachCallback {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 480;

  private Xvfb xvfb;

  public Xvfb xvfb() {
    return xvfb;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    Tools.require("Linux".equals(System.getProperty("os.name")), "This test needs Linux.");
    xvfb =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Xvfb.class, unused -> start(), Xvfb.class);
  }

  private static Xvfb start() {
    Xvfb xvfb = Xvfb.start(WIDTH, HEIGHT);
    setVariable("DISPLAY", xvfb.display());
    setVariable("XDG_SESSION_TYPE", "x11");
    return xvfb;
  }

  /** GLFW reads the C library's environment, which Java has no method to change. */
  private static void setVariable(String name, String value) {
    try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6");
        MemoryStack stack = MemoryStack.stackPush()) {
      long setenv = libc.getFunctionAddress("setenv");
      assertThat(
              JNI.invokePPI(memAddress(stack.UTF8(name)), memAddress(stack.UTF8(value)), 1, setenv))
          .isEqualTo(0);
    }
  }
}
