package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.glfw.GLFW.GLFW_SAMPLES;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glClearColor;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glGenTextures;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL13C.GL_SAMPLES;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.testing.FlowWalk;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Program;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;

final class OpenGlInTestsTest {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();

  /** In a JVM of its own, where the scene is the first to load OpenGL. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHeadlessWalkNamesTheSceneAndTheFixWhichWorks(boolean onJdk25) {
    List<String> command = Program.java(Walks.class.getName());
    if (onJdk25) {
      command.set(0, Tools.java25().toString());
    }
    try (Program walks = Program.start(display.xvfb().display(), command)) {
      String output = walks.awaitSuccess();

      assertThat(output).containsMatch("Level.*@OnLoad.*called OpenGL.*TestWindow.open");
      assertThat(output).endsWith("Walked in a window\n");
    }
  }

  @Test
  void aCallWithAnArrayGetsTheSameAdvice() {
    try (Program walk = Program.start("", Program.java(ArrayWalk.class.getName()))) {
      assertThat(walk.awaitExit()).isEqualTo(1);
      assertThat(walk.output()).containsMatch("Level.*called OpenGL.*TestWindow.open");
    }
  }

  @Test
  void aHeadlessWalkThatCallsNoOpenGlLoadsNoNatives() {
    List<String> command = Program.java("-Dorg.lwjgl.util.Debug=true", PlainWalk.class.getName());
    try (Program walk = Program.start("", command)) {
      assertThat(walk.awaitSuccess()).isEmpty();
    }
  }

  @Test
  void afterAWindowHasClosedAHeadlessGameFailsWithTheLineOfTheCall() {
    TestWindow.open().close();
    TestFlow flow = new TestFlow();
    flow.script.on("Title.render", title -> glClear(GL_COLOR_BUFFER_BIT));

    try (HeadlessGame game = HeadlessGame.start(flow)) {
      SceneFailure failure = assertThrows(SceneFailure.class, game::step);

      assertThat(failure).hasMessageThat().containsMatch("Title.*@OnRender");
      assertThat(List.of(failure.getCause().getStackTrace()).toString()).contains("GL11C.glClear");
    }
  }

  @Test
  void aCallOnAWorkerIsToldToMove() {
    try (TestWindow window = TestWindow.open()) {
      FlowWalk walk = walkOf("Level.prepare", level -> glGenTextures()).withHost(window);

      assertThat(assertThrows(AssertionError.class, walk::everyTransition))
          .hasMessageThat()
          .containsMatch("Level.*on a worker.*@OnLoad");
    }
  }

  @Test
  void aWalkInAWindowFindsALeakedTexture() {
    try (TestWindow window = TestWindow.open()) {
      FlowWalk walk = walkOf("Level.load", level -> glGenTextures()).withHost(window);

      assertThat(assertThrows(AssertionError.class, walk::everyTransition))
          .hasMessageThat()
          .containsMatch("(?s)Level.*texture");
    }
  }

  @Test
  void aGameInAWindowHasTheHintsAndRealPixels() {
    TestFlow flow = new TestFlow();
    flow.script.on(
        "Title.render",
        title -> {
          glClearColor(0, 1, 0, 1);
          glClear(GL_COLOR_BUFFER_BIT);
        });

    try (TestWindow window = TestWindow.open(GameWindow.titled("Game").hint(GLFW_SAMPLES, 4));
        HeadlessGame game = HeadlessGame.start(flow, GameOptions.defaults(), window)) {
      game.step();

      assertThat(glGetInteger(GL_SAMPLES)).isEqualTo(4);
      assertThat(window.surface().readPicture().orElseThrow().argb().get(0)).isEqualTo(0xFF00FF00);
    }
  }

  private static FlowWalk walkOf(String hook, Script.Act act) {
    return FlowWalk.of(
        () -> {
          TestFlow flow = new TestFlow();
          flow.replace(Title.class, Level.class).effect(Effect.CUT);
          flow.exit(Level.class);
          flow.script.on(hook, act);
          return flow;
        });
  }

  static final class Walks {
    private Walks() {}

    public static void main(String[] args) {
      FlowWalk walk = walkOf("Level.load", level -> glDeleteTextures(glGenTextures()));
      System.out.println(assertThrows(AssertionError.class, walk::everyTransition).getMessage());
      try (TestWindow window = TestWindow.open()) {
        walk.withHost(window).everyTransition();
        assertThat(GL.getCapabilities().getAddressBuffer().limit()).isAtMost(4096);
      }
      System.out.println("Walked in a window");
    }
  }

  static final class ArrayWalk {
    private ArrayWalk() {}

    public static void main(String[] args) {
      walkOf("Level.load", level -> glGenTextures(new int[1])).everyTransition();
    }
  }

  static final class PlainWalk {
    private PlainWalk() {}

    public static void main(String[] args) {
      walkOf("Level.render", level -> level.canvas.text("Level", 0, 0)).everyTransition();
    }
  }
}
