package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.glfw.GLFW;

@Timeout(60)
final class GameWindowTest {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();
  private final GameWindow window = GameWindow.titled("Test").size(160, 120);
  private final TestFlow flow = new TestFlow();
  private final Script script = flow.script;
  private final List<String> unloaded = new ArrayList<>();

  @BeforeEach
  void watchUnloads() {
    script.on(
        "*.unload",
        scene -> {
          assertThat(glGetString(GL_VERSION)).isNotEmpty();
          unloaded.add(scene.name());
        });
  }

  @Test
  void closingUnloadsTopFirstWhileOpenGlLives() {
    flow.push(Title.class, Pause.class);
    flow.push(Pause.class, Dialog.class);
    flow.scene(Pause.class).overlay();
    flow.scene(Dialog.class).overlay();
    script.on("Title.update", title -> title.go("toPause"));
    script.on("Pause.update", pause -> pause.go("toDialog"));
    script.on("Dialog.update", dialog -> clickClose());

    window.run(flow);

    assertThat(unloaded).containsExactly("Dialog", "Pause", "Title").inOrder();
  }

  @Test
  void closesInTheMiddleOfAnEffect() {
    flow.replace(Title.class, Level.class).effect(Effect.IRIS).effectMillis(1_000_000);
    script.on("Title.update", title -> title.go("toLevel"));
    script.on("Level.render", level -> clickClose());

    window.run(flow);

    assertThat(unloaded).containsExactly("Title", "Level").inOrder();
  }

  @Test
  void closesInTheMiddleOfALoad() {
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    script.on("Title.update", title -> title.go("toLevel"));
    script.on("Level.new", level -> clickClose());
    script.on("Level.prepare", level -> new CountDownLatch(1).await());

    window.run(flow);

    assertThat(unloaded).containsExactly("Title");
  }

  @Test
  void aVetoHoldsForOneClick() {
    List<String> asked = new ArrayList<>();
    script.on("Title.update", title -> clickClose());
    script.on(
        "Title.closeRequest",
        title -> {
          asked.add(title.name());
          if (asked.size() == 1) {
            title.closeRequest.veto();
          }
        });

    window.run(flow);

    assertThat(asked).hasSize(2);
    assertThat(unloaded).containsExactly("Title");
  }

  @Test
  void interruptingTheGameThreadEndsTheGame() {
    script.on("Title.update", title -> Thread.currentThread().interrupt());

    window.run(flow);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(unloaded).containsExactly("Title");
  }

  @Test
  void aFailureIsThrownOnceTheWindowHasClosed() {
    script.on("Title.render", title -> window.resizable(false));

    SceneFailure failure = assertThrows(SceneFailure.class, () -> window.run(flow));

    assertThat(failure).hasCauseThat().hasMessageThat().contains("Call it before run");
    assertThat(unloaded).containsExactly("Title");
    assertThat(display.xvfb().xdotool("search", "--name", "")).doesNotContain("\n");
  }

  @Test
  void aSceneCanSwitchToFullScreen() {
    script.on("Title.load", title -> window.fullScreen(true).vsync(false));
    script.on(
        "Title.resize",
        title -> {
          if (title.size.width() == LocalDisplay.WIDTH) {
            clickClose();
          }
        });

    window.run(flow);

    assertThat(script.take()).containsAtLeast("Title.resize", "Title.show", "Title.resize");
  }

  /** Wayland raises such an error for the position that every window asks for. */
  @Test
  void anErrorInGlfwIsNotFatal() {
    List<Integer> errors = new ArrayList<>();
    script.on(
        "Title.update",
        title -> {
          GLFW.glfwSetWindowAttrib(glfwGetCurrentContext(), -1, 0);
          errors.add(GLFW.glfwGetError(null));
          clickClose();
        });

    window.run(flow);

    assertThat(errors).containsExactly(GLFW.GLFW_INVALID_ENUM);
  }

  /** Sets the flag that the close button sets. A display with no window manager has no button. */
  private static void clickClose() {
    glfwSetWindowShouldClose(glfwGetCurrentContext(), true);
  }
}
