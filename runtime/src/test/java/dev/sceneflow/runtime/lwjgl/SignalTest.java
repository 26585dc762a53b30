package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;

import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Program;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SignalTest {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();

  @ParameterizedTest
  @CsvSource({"TERM, 143", "INT, 130", "HUP, 129"})
  void aSignalEndsTheGameInOrderOnTheGameThread(String signal, int status) {
    List<String> command = Program.java(EndlessGame.class.getName());
    // A build in the background ignores some signals, and its children would too.
    command.addAll(0, List.of("env", "--default-signal"));
    try (Program game = Program.start(display.xvfb().display(), command)) {
      game.awaitOutput("Playing");

      game.signal(signal);

      assertThat(game.awaitExit()).isEqualTo(status);
      assertThat(game.output().lines())
          .containsExactly(
              "Playing",
              "Pause unloads on main",
              "Pause's scope closes",
              "Title unloads on main",
              "Title's scope closes",
              "After the game")
          .inOrder();
    }
  }

  static final class EndlessGame {
    private EndlessGame() {}

    public static void main(String[] args) {
      TestFlow flow = new TestFlow();
      flow.push(Title.class, Pause.class);
      flow.script.on("Title.update", title -> title.go("toPause"));
      flow.script.on("Pause.show", pause -> System.out.println("Playing"));
      flow.script.on("*.closeRequest", scene -> scene.closeRequest.veto());
      flow.script.on(
          "*.load",
          scene -> scene.scope().own(() -> System.out.println(scene.name() + "'s scope closes")));
      flow.script.on(
          "*.unload",
          scene -> {
            assertThat(glGetString(GL_VERSION)).isNotEmpty();
            System.out.println(scene.name() + " unloads on " + Thread.currentThread().getName());
          });
      GameWindow.titled("Endless").size(64, 48).run(flow);
      System.out.println("After the game");
    }
  }
}
