package dev.sceneflow.runtime.node;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.runtime.node.Fakes.frame;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointerTest {
  private final List<String> heard = new ArrayList<>();
  private final Node root = new Node();
  private final Node left = button("left", 0);
  private final Node right = button("right", 20);

  /** A background 10 wide, with a label over its middle. */
  private Node button(String name, float x) {
    Node button = root.add(new Node().position(x, 0));
    button.add(ShapeNode.rect(10, 10));
    button.add(ShapeNode.circle(2)).position(5, 5);
    return button
        .onEnter(() -> heard.add("enter " + name))
        .onLeave(() -> heard.add("leave " + name))
        .onClick(() -> heard.add("click " + name));
  }

  @Test
  void movingWithinAButtonEntersItOnce() {
    root.react(frame(1, 1));
    root.react(frame(5, 5));
    root.react(frame(25, 5));

    assertThat(heard).containsExactly("enter left", "leave left", "enter right").inOrder();
    assertThat(left.isHovered()).isFalse();
    assertThat(right.isHovered()).isTrue();
  }

  @Test
  void clickMayBeginOnTheBackgroundAndEndOnTheLabel() {
    root.react(frame(1, 1, "pressed", "down"));
    assertThat(left.isPressed()).isTrue();
    root.react(frame(5, 5, "released"));

    assertThat(heard).containsExactly("enter left", "click left").inOrder();
    assertThat(left.isPressed()).isFalse();
  }

  @Test
  void pressAndReleaseInOneFrameClick() {
    root.react(frame(5, 5, "pressed", "released"));

    assertThat(heard).containsExactly("enter left", "click left").inOrder();
  }

  @Test
  void releaseAndPressInOneFrameEndOneClickAndBeginAnother() {
    root.react(frame(5, 5, "pressed", "down"));
    root.react(frame(5, 5, "released", "pressed", "down"));
    root.react(frame(5, 5, "released"));

    assertThat(heard).containsExactly("enter left", "click left", "click left");
  }

  @Test
  void dragFromOneButtonToAnotherClicksNeither() {
    root.react(frame(5, 5, "pressed", "down"));
    root.react(frame(25, 5, "released"));

    assertThat(heard).containsExactly("enter left", "leave left", "enter right");
  }

  @Test
  void onlyTheInnermostHandlerIsClicked() {
    root.onClick(() -> heard.add("click root"));
    root.react(frame(5, 5, "pressed", "released"));

    assertThat(heard).containsExactly("enter left", "click left");
  }

  @Test
  void nodeOnTopShieldsAButton() {
    root.add(ShapeNode.rect(100, 100));
    root.react(frame(5, 5, "pressed", "released"));

    assertThat(heard).isEmpty();
  }

  @Test
  void forgettingThePointerLeavesAndDropsTheClick() {
    root.react(frame(5, 5, "pressed", "down"));
    root.forgetPointer();
    assertThat(left.isHovered()).isFalse();
    assertThat(left.isPressed()).isFalse();
    root.react(frame(5, 5, "released"));

    assertThat(heard).containsExactly("enter left", "leave left", "enter left").inOrder();
  }

  @Test
  void handlerMayRemoveItsOwnNode() {
    left.onClick(left::remove);
    root.react(frame(5, 5, "pressed", "released"));
    root.react(frame(5, 5));

    assertThat(root.children()).containsExactly(right);
    assertThat(heard).containsExactly("enter left", "leave left").inOrder();
  }
}
