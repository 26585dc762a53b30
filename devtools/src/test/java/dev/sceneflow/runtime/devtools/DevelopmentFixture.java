package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.support.CapturedLog;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.testing.Drawn;
import dev.sceneflow.runtime.testing.RecordingSurface;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;

/** Plays a game in development mode, and reads what it draws. */
abstract class DevelopmentFixture {
  final TestFlow flow = new TestFlow();
  final Script script = flow.script;
  final CapturedLog log = new CapturedLog();
  final RecordingSurface screen = new RecordingSurface();
  GameOptions options = GameOptions.defaults().withoutEffects().withDevelopmentMode(true);
  Director director;

  /** The scene that was shown last. */
  Puppet top;

  final void start() {
    start(flow);
  }

  final void start(Registry game) {
    script.on("*.show", scene -> top = scene);
    director = Director.start(game, screen.surface(), options);
    director.resize(1280, 720, 1);
    frames(1);
  }

  final void frames(int count) {
    for (int i = 0; i < count; i++) {
      director.frame(0.05);
    }
  }

  /** For what depends on a worker or on the real clock. */
  final void playUntil(BooleanSupplier condition) {
    Tools.await(
        () -> {
          frames(1);
          return condition.getAsBoolean();
        },
        () -> "a change. The screen has: " + allText());
  }

  final void go(String transition, Object... arguments) {
    assertThat(top.go(transition, arguments)).isEqualTo(Outcome.ACCEPTED);
    frames(1);
  }

  final void press(Button... buttons) {
    for (Button button : buttons) {
      director.post(new InputEvent.Pressed(button));
      director.post(new InputEvent.Released(button));
      frames(1);
    }
  }

  final void type(String text) {
    director.post(new InputEvent.Typed(text));
    frames(1);
  }

  final void pointAt(Drawn item) {
    director.post(
        new InputEvent.PointerMoved(item.x() + item.width() / 2, item.y() + item.height() / 2));
  }

  final void click(Drawn item) {
    pointAt(item);
    press(MouseButton.LEFT);
  }

  /** Each drawing of this text, in order. */
  final List<Drawn> labels(String text) {
    return screen.drawn().stream().filter(item -> item.content().equals(text)).toList();
  }

  final List<String> texts() {
    return screen.drawn().stream().map(Drawn::content).filter(text -> !text.isEmpty()).toList();
  }

  /** All the text on the screen, so that it does not matter where lines break. */
  final String allText() {
    return String.join(" ", texts());
  }

  @AfterEach
  final void closeDirector() {
    try (log) {
      if (director != null) {
        director.close();
      }
    }
  }
}
