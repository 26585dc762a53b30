package dev.sceneflow.runtime.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

final class HeadlessGameTest extends FlowFixture {
  @Test
  void itDrawsTheImagesAndFontsOfAFakeService() {
    record Fake(String name, int width, int height) implements Image, Font {}
    Fake fake = new Fake("hero.png", 8, 8);
    script.on(
        "Title.render",
        title -> {
          title.canvas.image(fake, 0, 0);
          title.canvas.font(fake).text("Hello", 0, 0);
        });
    start();
    game.step();

    assertThat(game.drawn().stream().map(Drawn::content).toList())
        .containsExactly("hero.png", "Hello")
        .inOrder();
  }

  @Test
  void aFailedCheckShowsTheStackAndTheLastTransitions() {
    flow.push(Title.class, Pause.class);
    flow.replace(Pause.class, Level.class);
    start();
    go("toPause");
    top().go("toLevel");
    top().go("toLevel");
    assertThat(assertThrows(AssertionError.class, () -> game.current(Level.class)))
        .hasMessageThat()
        .isEqualTo(
            """
        Expected Level on top. A change or input is pending: call settle() first.
          stack, bottom first: [Title, Pause]
          last transitions: [Title.toPause, Pause.toLevel refused: BUSY]""");
  }

  @Test
  void settlingGivesUpOnAGameThatNeverRests() {
    flow.replace(Title.class, Title.class);
    script.on("Title.show", title -> title.go("toTitle", "an argument"));
    start();
    game.step();
    assertThat(assertThrows(AssertionError.class, game::settle))
        .hasMessageThat()
        .contains("still changing scenes");
  }

  @Test
  void aTaskThatNeverEndsDoesNotStopTheClock() {
    start();
    top().scope().background(() -> new CountDownLatch(1).await(1, TimeUnit.HOURS), result -> {});
    game.advance(Duration.ofSeconds(1));
    assertThat(Collections.frequency(script.takeAll(), "Title.update")).isEqualTo(60);
  }

  @Test
  void recordsWhatWasDrawn_whereItAppearsInTheWindow() {
    script.on("Title.load", title -> title.scope().logicalSize(320, 180));
    script.on(
        "Title.render",
        title -> {
          title.canvas.save().translate(10, 20).color(Color.BLACK).rect(0, 0, 30, 5);
          title.canvas.restore().text("Play", 0, 0);
        });
    start();
    game.step();
    Drawn box = game.drawn().get(0);
    assertThat(box.kind()).isEqualTo(Drawn.Kind.RECT);
    assertThat(box.color()).isEqualTo(Color.BLACK);
    assertThat(List.of(box.x(), box.y(), box.width(), box.height()))
        .containsExactly(40f, 80f, 120f, 20f)
        .inOrder();
    assertThat(game.texts()).containsExactly("Play");
  }

  @Test
  void clicksATextByItsWords() {
    script.on(
        "Title.render",
        title -> title.canvas.textSize(20).align(Align.CENTER).text("Quit", 300, 200));
    start();
    game.step();
    game.click("Quit");
    game.step();
    assertThat(top().input.pressed(MouseButton.LEFT)).isTrue();
    assertThat(top().input.pointerX()).isEqualTo(300f);
    assertThat(assertThrows(AssertionError.class, () -> game.click("Play")))
        .hasMessageThat()
        .contains("did not draw \"Play\", but [Quit]");
  }

  @Test
  void drawingAnImageOfAnUnloadedSceneFails_asInAWindow() {
    flow.replace(Title.class, Level.class);
    start();
    Image image = top().scope().image(1, 1, new int[1]);
    script.on("Level.render", level -> level.canvas.image(image, 0, 0));
    assertThat(assertThrows(SceneFailure.class, () -> go("toLevel")))
        .hasMessageThat()
        .contains("of Title\" was freed");
  }

  @Test
  void settlingTakesTheFirstScenesInstantTransition() {
    flow.replace(Title.class, Level.class).afterMillis(0);
    flow.replace(Level.class, Pause.class).afterMillis(0).guard("never");
    start();
    game.settle();
    assertThat(game.stack()).containsExactly(Level.class);
  }

  @Test
  void aNullInputIsRefusedAtOnce_andTheGameGoesOn() {
    start();
    assertThat(assertThrows(NullPointerException.class, () -> game.press(null)))
        .hasMessageThat()
        .isEqualTo("button");
    assertThrows(NullPointerException.class, () -> game.release(null));
    assertThrows(NullPointerException.class, () -> game.moveAxis(null, 1));
    game.step();
    assertThat(game.isRunning()).isTrue();
  }
}
