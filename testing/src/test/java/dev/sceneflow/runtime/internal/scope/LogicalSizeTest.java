package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.testing.Drawn;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LogicalSizeTest extends FlowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class).effect(Effect.FADE);
    script.on("*.render", scene -> scene.canvas.clear(Color.WHITE));
    options = options.withLogicalSize(320, 180);
  }

  @Test
  void everySceneAndThePointerHaveTheGamesUnits() {
    start();
    game.resize(800, 600);
    go("toLevel");
    game.movePointer(400, 100);

    assertThat(area(0)).containsExactly(0f, 75f, 800f, 450f).inOrder();
    assertThat(top().input.pointerX()).isEqualTo(160);
    assertThat(top().input.pointerY()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({
    "1280, 720, 0, 0, 1280",
    "1366, 768, 43, 24, 1280",
    "1279, 721, 159, 90, 960",
    "160, 100, 0, 5, 160"
  })
  void wholeNumbersAreKeptUnlessTheWindowIsTooSmall(
      int windowWidth, int windowHeight, float x, float y, float width) {
    options = options.withWholeNumberScaling();
    start();

    game.resize(windowWidth, windowHeight);

    assertThat(area(0)).containsExactly(x, y, width, width * 9 / 16).inOrder();
  }

  @Test
  void aScenesOwnSizeIsFittedInsideTheGames() {
    options = options.withWholeNumberScaling();
    start();
    game.resize(1366, 768);

    top().scope().logicalSize(90, 90);

    assertThat(area(0)).containsExactly(323f, 24f, 720f, 720f).inOrder();
  }

  @Test
  void aFadeCoversTheBarsToo() {
    start();
    game.resize(800, 600);

    top().go("toLevel");

    assertThat(area(1)).containsExactly(0f, 0f, 800f, 600f).inOrder();
  }

  @Test
  void theLoadingIndicatorHasTheGamesUnits() {
    List<Float> widths = new ArrayList<>();
    Gate gate = new Gate();
    script.on("Level.prepare", level -> gate.pass());
    options = options.withLoadingIndicator((canvas, done, seconds) -> widths.add(canvas.width()));
    start();

    top().go("toLevel");
    step(60);
    gate.open();

    assertThat(widths).contains(320f);
  }

  @Test
  void refusesWhatCannotBeScaled() {
    assertThrows(IllegalArgumentException.class, () -> options.withLogicalSize(320, 0));
    assertThrows(IllegalArgumentException.class, () -> options.withLogicalSize(Float.NaN, 1));
    assertThat(
            assertThrows(
                IllegalStateException.class, GameOptions.defaults()::withWholeNumberScaling))
        .hasMessageThat()
        .contains("withLogicalSize");
  }

  /** Plays a frame, and gives the box of one thing that it drew. */
  private List<Float> area(int index) {
    game.step();
    Drawn drawn = game.drawn().get(index);
    return List.of(drawn.x(), drawn.y(), drawn.width(), drawn.height());
  }
}
