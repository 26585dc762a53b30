package dev.sceneflow.runtime.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.StubSurface;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class TestHostTest extends FlowFixture {
  private final Engine engine = new Engine();

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class).effect(Effect.CROSSFADE).effectMillis(50);
  }

  @Test
  void aGamePlaysOnTheHostsSurfaceAndHearsItsInput() {
    script.on(
        "Title.update",
        title -> {
          if (engine.inFrame
              && engine.events.contains(new InputEvent.Pressed(Key.A))
              && title.input.pressed(Key.A)) {
            title.go("toLevel");
          }
        });
    game = HeadlessGame.start(flow, options, engine);

    game.press(Key.A);
    game.settle();

    assertThat(game.stack()).containsExactly(Level.class);
    assertThat(script.take()).containsAtLeast("snapshot", "drop").inOrder();
    assertThat(assertThrows(IllegalStateException.class, game::texts))
        .hasMessageThat()
        .contains("host's own surface");
  }

  @Test
  void aWalkDoesToo() {
    List<Boolean> inHostsFrame = new ArrayList<>();
    script.on("*.load", scene -> inHostsFrame.add(engine.inFrame));
    script.on("*.update", scene -> inHostsFrame.add(engine.inFrame));

    FlowWalk.of(() -> flow).withHost(engine).withOptions(options).everyTransition();

    assertThat(Set.copyOf(inHostsFrame)).containsExactly(true);
    assertThat(script.take()).containsAtLeast("snapshot", "drop").inOrder();
    assertThat(log.messages)
        .containsExactly(
            "The walk cannot look for threads and tasks that outlive their scene. Add sceneflow-devtools to the test's dependencies.");
  }

  /** Keeps its own record of the input, as an engine that games poll does. */
  private final class Engine implements TestHost {
    final Surface surface = new StubSurface(script);
    final List<InputEvent> events = new ArrayList<>();
    boolean inFrame;

    @Override
    public Surface surface() {
      return surface;
    }

    @Override
    public void post(Director director, InputEvent event) {
      events.add(event);
      director.post(event);
    }

    @Override
    public void frame(Director director, double elapsedSeconds) {
      inFrame = true;
      director.frame(elapsedSeconds);
      inFrame = false;
      events.clear();
    }
  }
}
