package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.lwjgl.internal.WindowHints;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Program;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Runs in a JVM of its own, since LWJGL's allocator is chosen only once. */
final class LeakProbeTest {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();

  /** LWJGL makes callbacks in another way from JDK 25 on. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void reportsWhatAnOwnerMadeAndNeverFreed(boolean onJdk25) {
    List<String> command = Program.java(Leaky.class.getName());
    if (onJdk25) {
      command.set(0, Tools.java25().toString());
    }

    try (Program program = Program.start(display.xvfb().display(), command)) {
      assertThat(program.awaitSuccess().replaceAll("(?<=[a-z]) \\d+,", ","))
          .isEqualTo(
              """
              native memory, 300 bytes, in leakMemory
              native memory, 4 bytes, in leakMemory
              OpenGL texture, 512 bytes, in leakObjects
              OpenGL buffer, 1000 bytes, in leakObjects
              OpenGL vertex array, 0 bytes, in leakObjects
              OpenGL program, 0 bytes, in leakObjects
              native memory, 64 bytes, in leakOnAWorker
              """
                  .repeat(2));
    }
  }

  private static final class Constants {
    static final ByteBuffer SCRATCH = MemoryUtil.memAlloc(16);
  }

  static final class Leaky {
    private Leaky() {}

    public static void main(String[] args) {
      for (int i = 0; i < 2; i++) {
        try (Window window = Window.openHidden(64, 48, new WindowHints())) {
          LeakProbe probe = window.surface().leakProbe().orElseThrow();
          Object owner = new Object();
          MemoryUtil.nmemAlloc(1);
          probe.charge(new Object());
          MemoryUtil.nmemAlloc(2);
          probe.charge(owner);
          leakMemory();
          leakObjects();
          leakNothing(window.surface());
          CompletableFuture.runAsync(() -> leakOnAWorker(probe, owner)).join();
          probe.takeLeaks(owner).forEach(Leaky::print);
          probe.takeLeaks(owner).forEach(Leaky::print);
        }
      }
    }

    private static void print(LeakProbe.Leak leak) {
      System.out.printf(
          "%s, %d bytes, in %s%n", leak.what(), leak.bytes(), leak.origin().get(0).getMethodName());
    }

    private static void leakMemory() {
      MemoryUtil.nmemRealloc(MemoryUtil.nmemCalloc(10, 10), 300);
      ByteBuffer file = MemoryUtil.memASCII("P5 2 2 255 abcd");
      STBImage.stbi_load_from_memory(file, new int[1], new int[1], new int[1], 1);
      MemoryUtil.memFree(file);
    }

    private static void leakObjects() {
      GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, GL33C.glGenTextures());
      GL33C.glTexImage2D(
          GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, 16, 8, 0, GL33C.GL_RGBA, GL33C.GL_BYTE, 0L);
      GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
      GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, 1000, GL33C.GL_STATIC_DRAW);
      GL33C.glGenVertexArrays();
      GL33C.glCreateProgram();
    }

    private static void leakOnAWorker(LeakProbe probe, Object owner) {
      probe.charge(owner);
      MemoryUtil.nmemAlignedAlloc(32, 64);
      probe.charge(null);
    }

    /** What the window makes on a scene's behalf is not the scene's to free. */
    private static void leakNothing(Surface surface) {
      MemoryUtil.memFree(MemoryUtil.memAlloc(8));
      Constants.SCRATCH.clear();
      GLFWDropCallback.create((window, count, names) -> {}).free();
      GL33C.glDeleteFramebuffers(GL33C.glGenFramebuffers());
      GL33C.glDeleteShader(GL33C.glCreateShader(GL33C.GL_VERTEX_SHADER));
      surface.createImage("kept", 1, 1, new int[1]).upload();
      surface.beginScene(new Viewport(0, 0, 1, 64, 48)).text("New glyphs", 0, 0);
      surface.endScene();
    }
  }
}
