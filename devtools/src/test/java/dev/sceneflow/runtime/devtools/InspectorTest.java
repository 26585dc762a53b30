package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Campaign;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import dev.sceneflow.runtime.testing.Drawn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class InspectorTest extends DevelopmentFixture {
  private static final Color LIT = Color.rgb(0xFFD166);

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.back(Pause.class);
  }

  @Test
  void drawsNothingUntilItsKeyAndAfterIt() {
    start();
    assertThat(screen.drawn()).isEmpty();
    press(Key.F12);
    assertThat(texts()).containsAtLeast("FLOW", "STACK", "RECENT", "FRAMES", "SCENES");
    press(Key.F12);
    assertThat(screen.drawn()).isEmpty();
  }

  @Test
  void withoutDevelopmentModeItsKeyIsTheGames() {
    options = options.withDevelopmentMode(false);
    start();
    press(Key.F12);

    assertThat(screen.drawn()).isEmpty();
    assertThat(top.event).isEqualTo(new InputEvent.Released(Key.F12));
  }

  @Test
  void theLitTileFollowsTheTopScene() {
    start();
    press(Key.F12);
    assertThat(litScene()).isEqualTo("Title");
    go("toLevel");
    go("toPause");
    assertThat(litScene()).isEqualTo("Pause");
  }

  @Test
  void showsWhatHappenedBeforeItWasOpenedNewestFirst() {
    start();
    Puppet title = top;
    go("toLevel");
    title.go("toLevel");
    title.go("toLevel");
    go("toPause");
    press(Key.F12);

    assertThat(texts())
        .containsAtLeast("Level.toPause", "INACTIVE: Title.toLevel", "×2", "Title.toLevel")
        .inOrder();
    assertThat(texts()).contains("50.0 ms, worst 50.0 ms");
  }

  @Test
  void showsTheStackWithLoadTimesAndWhatEachScopeOwnsNow() {
    flow.group(Campaign.class, GroupInfo.named(Campaign.class.getCanonicalName()));
    flow.scene(Level.class).group(Campaign.class.getCanonicalName());
    script.on("Campaign.load", group -> group.scope().own(() -> {}));
    script.on("Level.load", level -> level.scope().image(16, 32, new int[512]));
    script.on("Pause.load", pause -> pause.scope().arena().allocate(100));
    script.on("Pause.load", pause -> pause.scope().after(Duration.ofSeconds(1), () -> {}));
    start();
    go("toLevel");
    go("toPause");
    press(Key.F12);

    assertThat(allText())
        .containsMatch(
            "STACK Pause [\\d.]+ ms +1 arena \\(100 bytes\\), 1 timer"
                + " Level [\\d.]+ ms +1 image \\(2.0 KiB\\) Campaign group +1 resource");
    frames(20);
    assertThat(allText()).doesNotContain("timer");
  }

  @Test
  void showsTheLayersAndWhatTheyOwn() {
    flow.layer(Toasts.class, layer -> layer);
    script.on("Toasts.load", layer -> layer.scope().own(() -> {}));
    start();
    press(Key.F12);
    assertThat(allText()).containsMatch("Toasts layer +1 resource");
  }

  @Test
  void whileOpenItFreesACapturedPointer() {
    script.on("Title.load", title -> title.scope().capturePointer(true));
    start();
    press(Key.F12);
    assertThat(director.isPointerCaptured()).isFalse();
    press(Key.F2);
    assertThat(director.isPointerCaptured()).isTrue();
  }

  @Test
  void whileOpenItHasTheKeyboardAndTheMouseButNotThePad() {
    List<InputEvent> heard = new ArrayList<>();
    script.on("Title.input", title -> heard.add(title.event));
    start();
    director.post(new InputEvent.Pressed(Key.W));
    press(Key.F12, Key.SPACE, MouseButton.RIGHT, PadButton.START);
    type("x");
    director.post(new InputEvent.PointerMoved(5, 6));
    press(Key.ESCAPE);

    assertThat(heard)
        .containsExactly(
            new InputEvent.Pressed(Key.W),
            new InputEvent.Released(Key.W),
            new InputEvent.Pressed(PadButton.START),
            new InputEvent.Released(PadButton.START),
            new InputEvent.PointerMoved(5, 6))
        .inOrder();
  }

  @Test
  void pinnedItShowsTheFlowAndLeavesTheInputToTheGame() {
    start();
    press(Key.F12, Key.F2, Key.SPACE);
    assertThat(top.event).isEqualTo(new InputEvent.Released(Key.SPACE));
    go("toLevel");
    assertThat(litScene()).isEqualTo("Level");

    press(Key.F12, Key.F2);
    assertThat(screen.drawn()).isEmpty();
  }

  @Test
  void theWheelZoomsTheFlowAndADragMovesIt() {
    start();
    press(Key.F12);
    Drawn before = labels("Level").get(1);
    pointAt(before);
    director.post(new InputEvent.Scrolled(0, 1));
    frames(1);
    Drawn zoomed = labels("Level").get(1);
    assertThat(zoomed.width()).isWithin(0.1f).of(before.width() * 1.2f);

    director.post(new InputEvent.PointerMoved(250, 300));
    director.post(new InputEvent.Pressed(MouseButton.LEFT));
    director.post(new InputEvent.PointerMoved(280, 300));
    director.post(new InputEvent.Released(MouseButton.LEFT));
    director.post(new InputEvent.PointerMoved(400, 300));
    frames(1);
    assertThat(labels("Level").get(1).x()).isWithin(0.1f).of(zoomed.x() + 30);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "320, 200", "4000, 30", "0, 0"})
  void survivesAnyWindow(int width, int height) {
    start();
    director.resize(width, height, 1);
    press(Key.F12, Key.DOWN, Key.PAGE_UP, Key.HOME, MouseButton.LEFT, Key.ENTER);

    assertThat(top.name()).isEqualTo("Level");
  }

  private String litScene() {
    List<Drawn> drawn = screen.drawn();
    return IntStream.range(0, drawn.size())
        .filter(i -> drawn.get(i).kind() == Drawn.Kind.RECT)
        .filter(i -> drawn.get(i).color().withAlpha(1).equals(LIT))
        .mapToObj(i -> drawn.get(i + 1).content())
        .collect(joining(" and "));
  }
}
