package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Program;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Starts whole programs, since LWJGL sets itself up only once in a JVM. */
final class LaunchTest {
  private static final String GAME = SmallGame.class.getName();

  @RegisterExtension final LocalDisplay display = new LocalDisplay();

  @Test
  void printsNothingOfItsOwn() {
    assertThat(onDisplay(Program.java(GAME))).isEqualTo("Done\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void printsNoWarningOnJdk25(boolean development) {
    List<String> command = Program.java("-Ddevelopment=" + development, GAME);
    command.set(0, Tools.java25().toString());

    String output = onDisplay(command);

    assertThat(output).doesNotContain("WARNING");
    assertThat(output).endsWith("Done\n");
  }

  @Test
  void withNoDisplayOneMessageGivesTheFix() {
    // As on a server, which has no OpenGL either.
    assertThat(run("", Program.java("-Dorg.lwjgl.opengl.libname=absent", GAME)))
        .matches("NO_DISPLAY: .*xvfb-run.*\n");
  }

  /** On another thread it would now and then deadlock with GLFW, in Linux's dynamic loader. */
  @Test
  void theGameThreadLoadsOpenGl() {
    assertThat(onDisplay(Program.java(WhoLoadsOpenGl.class.getName()))).isEqualTo("main\nDone\n");
  }

  @Test
  void withAnOldDriverOneMessageGivesTheFix() {
    assertThat(onDisplay(withVariable("MESA_GL_VERSION_OVERRIDE=2.1")))
        .matches("NO_OPENGL: .*Update the graphics driver.*\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Dorg.lwjgl.libname=lwjgl_lost", "-Dorg.lwjgl.glfw.libname=glfw_lost"})
  void withoutNativesTheMessageNamesTheLostOne(String option) {
    assertThat(onDisplay(Program.java(option, GAME)))
        .containsMatch("NO_NATIVES: .*_lost.*packaging");
  }

  @Test
  void helpNeedsNeitherDisplayNorNatives() {
    String output =
        run("", Program.java("-Dorg.lwjgl.libname=lost", "-Ddevelopment=true", GAME, "--help"));

    assertThat(output).contains("--list-scenes");
    assertThat(output).endsWith("Done\n");
  }

  @Test
  void aWaylandThatDoesNotAnswerFallsBackToX11() {
    assertThat(onDisplay(withVariable("WAYLAND_DISPLAY=absent"))).endsWith("Done\n");
  }

  /** A JVM for Linux shows that it got the flag by rejecting it. */
  @Test
  void onMacOsTheProgramRunsAgainOnTheFirstThread() {
    try (Program game = Program.start("", Program.java("-Dos.name=Mac OS X", GAME))) {
      assertThat(game.awaitExit()).isEqualTo(1);
      assertThat(game.output()).startsWith("Unrecognized option: -XstartOnFirstThread");
    }
  }

  /** Linux's GLFW stands in for the one that macOS has for any thread. */
  @Test
  void onMacOsAPackagedAppTakesTheGlfwThatNeedsNoFlag(@TempDir Path natives) throws IOException {
    String glfw =
        "linux/" + Platform.getArchitecture().name().toLowerCase(Locale.ROOT) + "/org/lwjgl/glfw/";
    try (InputStream library = ClassLoader.getSystemResourceAsStream(glfw + "libglfw.so")) {
      Files.copy(library, natives.resolve("libglfw_async.so"));
    }

    assertThat(
            onDisplay(
                Program.java(
                    "-Djpackage.app-path=Game.app",
                    "-Djava.library.path=" + natives,
                    AsOnMacOs.class.getName())))
        .isEqualTo("Done\nlibglfw_async.so\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lwjgl", "lwjgl-glfw"})
  void withAnOlderLwjglTheMessageNamesBothVersions(String jar) {
    List<String> command = Program.java(GAME);
    int path = command.indexOf("-cp") + 1;
    command.set(path, "target/old-lwjgl/" + jar + ".jar" + File.pathSeparator + command.get(path));

    assertThat(onDisplay(command))
        .matches("WRONG_LWJGL: .*needs LWJGL 3\\.4\\..*with " + jar + " 3\\.3\\.3.*lwjgl-bom.*\n");
  }

  @Test
  void twentyWindowsLeaveNoMemoryCallbackOrThread() {
    assertThat(
            onDisplay(
                Program.java(
                    "-Dorg.lwjgl.util.DebugAllocator=true", TwentyWindows.class.getName())))
        .isEqualTo("0 more blocks\n");
  }

  private static List<String> withVariable(String assignment) {
    List<String> command = Program.java(GAME);
    command.addAll(0, List.of("env", assignment));
    return command;
  }

  private String onDisplay(List<String> command) {
    return run(display.xvfb().display(), command);
  }

  private static String run(String display, List<String> command) {
    try (Program program = Program.start(display, command)) {
      return program.awaitSuccess();
    }
  }

  static final class AsOnMacOs {
    private AsOnMacOs() {}

    public static void main(String[] args) {
      // LWJGL and the JDK read the name once, and must go on knowing the truth.
      Platform unusedPlatform = Platform.get();
      ProcessHandle unusedProcess = ProcessHandle.current();
      System.setProperty("os.name", "Mac OS X");
      SmallGame.main(args);
      System.out.println(Path.of(GLFW.getLibrary().getPath()).getFileName());
    }
  }

  static final class WhoLoadsOpenGl {
    private WhoLoadsOpenGl() {}

    public static void main(String[] args) {
      UnaryOperator<String> observer =
          library -> {
            if (library.equals("lwjgl_opengl")) {
              System.out.println(Thread.currentThread().getName());
            }
            return library;
          };
      Configuration.BUNDLED_LIBRARY_NAME_MAPPER.set(observer);
      SmallGame.main(args);
    }
  }

  /** LWJGL's debug allocator counts callbacks among its blocks. */
  static final class TwentyWindows {
    private TwentyWindows() {}

    public static void main(String[] args) {
      SmallGame.play(GameOptions.defaults());
      long first = blocks();
      for (int i = 1; i < 20; i++) {
        SmallGame.play(GameOptions.defaults());
      }
      System.out.println(blocks() - first + " more blocks");
      Tools.await(
          () ->
              Thread.getAllStackTraces().keySet().stream()
                  .noneMatch(thread -> thread.getName().startsWith("sceneflow")),
          () -> "the game's threads to end");
    }

    private static long blocks() {
      AtomicLong blocks = new AtomicLong();
      MemoryUtil.memReport((address, size, thread, name, trace) -> blocks.incrementAndGet());
      return blocks.get();
    }
  }
}
