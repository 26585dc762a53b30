package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;
import java.util.function.Supplier;

/** One button of a {@link Menu}: a label, and perhaps a value to its right. */
final class MenuItem extends Node {
  static final float WIDTH = 320;
  static final float HEIGHT = 40;

  private static final float PADDING = 18;
  private static final float TEXT_TOP = 11;
  private static final Color RESTING = Color.rgb(0x352A52);

  private final ShapeNode background = add(ShapeNode.rect(WIDTH, HEIGHT, 6));
  private final TextNode label = add(new TextNode("").textSize(20));
  private final TextNode value = add(new TextNode("").textSize(20).align(Align.RIGHT));
  private final Supplier<String> currentValue;
  private final Runnable action;

  MenuItem(String text, Supplier<String> currentValue, Runnable action) {
    this.currentValue = currentValue;
    this.action = action;
    boolean hasValue = !currentValue.get().isEmpty();
    label.text(text).align(hasValue ? Align.LEFT : Align.CENTER);
    label.position(hasValue ? PADDING : WIDTH / 2, TEXT_TOP);
    value.position(WIDTH - PADDING, TEXT_TOP);
    onClick(action);
  }

  void choose() {
    action.run();
  }

  void refresh(boolean isSelected) {
    background.color(isSelected ? Theme.EMBER : RESTING).opacity(isPressed() ? 0.8f : 1);
    label.color(isSelected ? Theme.INK : Theme.TEXT);
    value.text(currentValue.get()).color(isSelected ? Theme.INK : Theme.EMBER);
  }
}
