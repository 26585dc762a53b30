package dev.sceneflow.runtime.internal.input;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Music;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class LayerInputTest extends FlowFixture {
  private final List<InputEvent> sceneHeard = new ArrayList<>();
  private Predicate<InputEvent> consumes = event -> false;

  private enum Move implements Action {
    JUMP
  }

  @BeforeEach
  void declare() {
    flow.layer(Toasts.class, layer -> layer);
    script.on(
        "Toasts.input",
        toasts -> {
          if (consumes.test(toasts.event)) {
            toasts.input.consume();
          }
        });
    script.on("Title.input", title -> sceneHeard.add(title.event));
  }

  @Test
  void aConsumedKeyIsDownForTheLayerAlone_andTypesNothing() {
    consumes = new InputEvent.Pressed(Key.A)::equals;
    start();

    game.hold(Key.A);
    game.type("a");
    game.hold(Key.B);
    game.type("b");
    game.step();
    assertThat(game.layer(Toasts.class).input.down(Key.A)).isTrue();
    assertThat(top().input.down(Key.A)).isFalse();
    assertThat(top().input.pressed(Key.A)).isFalse();

    game.post(new InputEvent.Repeated(Key.A));
    game.type("a");
    game.release(Key.A);
    game.step();
    assertThat(sceneHeard)
        .containsExactly(new InputEvent.Pressed(Key.B), new InputEvent.Typed("b"));
  }

  @Test
  void whatTheSceneSawPressedIsReleased_thoughAllIsConsumed() {
    start();
    game.hold(Key.A);
    game.hold(Key.B);
    game.moveAxis(PadAxis.LEFT_X, 1);
    game.step();

    consumes = event -> true;
    game.release(Key.A);
    game.moveAxis(PadAxis.LEFT_X, 0.9f);
    game.step();
    assertThat(top().input.released(Key.A)).isTrue();
    assertThat(top().input.value(PadAxis.LEFT_X)).isEqualTo(0f);

    game.loseFocus();
    game.step();
    assertThat(top().input.released(Key.B)).isTrue();
  }

  @Test
  void consumingAnActionConsumesItsButton() {
    script.on(
        "Toasts.load",
        toasts -> toasts.scope().controls(new Controls().bind(Move.JUMP, Key.SPACE)));
    consumes = event -> event instanceof InputEvent.ActionPressed;
    start();

    game.press(Key.SPACE);
    game.step();

    assertThat(sceneHeard).isEmpty();
  }

  @Test
  void anUpdateConsumesItsWholeFrame_fromLowerLayersToo() {
    flow.layer(Music.class, layer -> layer.withOrder(1));
    script.on(
        "Music.update",
        music -> {
          if (music.input.pressed(Key.F1)) {
            music.input.consume();
          }
        });
    start();

    game.press(Key.F1);
    game.scroll(0, 1);
    game.step();
    assertThat(script.takeAll()).containsNoneOf("Toasts.input", "Title.input");

    game.scroll(0, 1);
    game.step();
    assertThat(sceneHeard).containsExactly(new InputEvent.Scrolled(0, 1));
  }

  @Test
  void aClickThatIsLetThroughLandsWhereAConsumedMoveWent() {
    consumes = event -> event instanceof InputEvent.PointerMoved;
    start();

    game.movePointer(30, 40);
    game.step();
    assertThat(top().input.hasPointer()).isFalse();

    game.press(MouseButton.LEFT);
    game.step();
    assertThat(sceneHeard)
        .containsAtLeast(
            new InputEvent.PointerMoved(30, 40), new InputEvent.Pressed(MouseButton.LEFT))
        .inOrder();
  }

  @Test
  void soDoesAScroll() {
    consumes = event -> event instanceof InputEvent.PointerMoved;
    start();

    game.movePointer(30, 40);
    game.post(new InputEvent.Scrolled(0, 1));
    game.step();

    assertThat(sceneHeard)
        .containsAtLeast(new InputEvent.PointerMoved(30, 40), new InputEvent.Scrolled(0, 1))
        .inOrder();
  }

  @Test
  void aLayersButtonTakesItsClick_andNoOther() {
    List<String> clicks = new ArrayList<>();
    script.on(
        "Toasts.load",
        toasts ->
            toasts.scope().root().add(ShapeNode.rect(50, 50)).onClick(() -> clicks.add("layer")));
    script.on(
        "Title.load",
        title ->
            title.scope().root().add(ShapeNode.rect(500, 500)).onClick(() -> clicks.add("scene")));
    start();

    game.click(10, 10);
    game.click(100, 100);
    game.step();

    assertThat(clicks).containsExactly("layer", "scene").inOrder();
  }

  @Test
  void aGameWideLayerHearsDuringAFade() {
    flow.replace(Title.class, Level.class);
    start();
    top().go("toLevel");
    step(2);

    game.hold(Key.A);
    game.step();

    assertThat(game.layer(Toasts.class).input.pressed(Key.A)).isTrue();
    assertThat(sceneHeard).isEmpty();
  }

  @Test
  void aKeyThatWasReleasedBehindAThrowingHookIsNotStuck() {
    flow.scene(Oops.class).failure();
    start();
    game.hold(Key.A);
    game.step();

    consumes =
        event -> {
          throw new IllegalStateException("broken");
        };
    game.scroll(0, 1);
    game.release(Key.A);
    game.settle();

    assertThat(game.current(Oops.class).input.down(Key.A)).isFalse();
  }
}
