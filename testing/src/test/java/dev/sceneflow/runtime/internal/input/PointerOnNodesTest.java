package dev.sceneflow.runtime.internal.input;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class PointerOnNodesTest extends FlowFixture {
  private final List<String> seen = new ArrayList<>();
  private Node resume;
  private Node delete;

  @BeforeEach
  void play() {
    flow.push(Title.class, Pause.class);
    flow.back(Pause.class);
    start();
    resume = button(top().scope().root(), "resume", 100);
    delete = button(top().scope().root(), "delete", 200);
  }

  @Test
  void aClickActsWhereItHappenedAndNotWhereTheFrameEnds() {
    game.click(105, 5);
    game.movePointer(205, 5);
    assertThat(frame())
        .containsExactly("enter resume", "click resume", "leave resume", "enter delete")
        .inOrder();
    assertThat(frame()).isEmpty();
  }

  @Test
  void eachClickOfAFrameCounts() {
    game.click(105, 5);
    game.click(105, 5);
    game.click(205, 5);
    assertThat(clicks()).containsExactly("click resume", "click resume", "click delete").inOrder();
  }

  @Test
  void aDragWithinOneFrameClicksNeitherEnd() {
    game.movePointer(105, 5);
    game.hold(MouseButton.LEFT);
    game.movePointer(205, 5);
    game.release(MouseButton.LEFT);
    assertThat(clicks()).isEmpty();
  }

  @Test
  void aClickMissesWhatALaterKeyPutsThere() {
    script.on(
        "Title.input",
        title -> {
          if (title.event.equals(new InputEvent.Pressed(Key.DELETE))) {
            delete.position(100, 0);
          }
        });
    game.click(105, 5);
    game.press(Key.DELETE);
    assertThat(clicks()).containsExactly("click resume");
  }

  @Test
  void aTreeOfTheGamesOwnIsClickedWhereItHappenedToo() {
    Node own = new Node();
    button(own, "first", 300);
    button(own, "second", 400);
    script.on("Title.update", title -> own.react(title.input));
    game.click(305, 5);
    game.movePointer(405, 5);
    assertThat(clicks()).containsExactly("click first");
  }

  @Test
  void leavingTheWindowLeavesTheNode() {
    game.movePointer(105, 5);
    frame();
    game.post(new InputEvent.PointerLeft());
    assertThat(frame()).containsExactly("leave resume");
    assertThat(frame()).isEmpty();
    assertThat(resume.isHovered()).isFalse();
    assertThat(top().input.hasPointer()).isFalse();
    assertThat(top().input.pointerX()).isEqualTo(105f);

    game.movePointer(106, 5);
    assertThat(frame()).containsExactly("enter resume");
  }

  @Test
  void aPointerThatLeftUnderAnOverlayIsOnNothingAfterIt() {
    game.movePointer(105, 5);
    frame();
    go("toPause");
    game.post(new InputEvent.PointerLeft());
    game.step();
    go("back");
    frame();
    assertThat(resume.isHovered()).isFalse();
  }

  @Test
  void aClickShowsThatThePointerIsBack() {
    game.movePointer(105, 5);
    game.post(new InputEvent.PointerLeft());
    game.press(MouseButton.LEFT);
    assertThat(clicks()).containsExactly("click resume");
  }

  @Test
  void aCapturedPointerIsOnNoNodeAndComesBackWhereItWas() {
    game.movePointer(105, 5);
    top().scope().capturePointer(true);
    frame();
    game.click(205, 5);
    assertThat(frame()).containsExactly("leave resume");

    top().scope().capturePointer(false);
    frame();
    game.press(MouseButton.LEFT);
    assertThat(clicks()).containsExactly("click resume");
  }

  private Node button(Node parent, String name, float x) {
    return parent
        .add(ShapeNode.rect(10, 10))
        .position(x, 0)
        .onEnter(() -> seen.add("enter " + name))
        .onLeave(() -> seen.add("leave " + name))
        .onClick(() -> seen.add("click " + name));
  }

  private List<String> clicks() {
    return frame().stream().filter(what -> what.startsWith("click")).toList();
  }

  private List<String> frame() {
    seen.clear();
    game.step();
    return seen;
  }
}
