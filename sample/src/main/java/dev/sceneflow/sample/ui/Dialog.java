package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;

/** A heading, a message and a menu on a panel, which dims whatever is behind it. */
public final class Dialog extends Node {
  private static final float WIDTH = 480;
  private static final float HEADER = 112;
  private static final float FOOTER = 24;

  private final TextNode message;

  /** Makes a panel that fits {@code menu}, so give the menu its buttons first. */
  public Dialog(String heading, String text, Menu menu) {
    float height = HEADER + menu.height() + FOOTER;
    float top = (Theme.HEIGHT - height) / 2;
    add(ShapeNode.rect(Theme.WIDTH, Theme.HEIGHT).color(Theme.INK.withAlpha(0.6f)));
    add(Theme.panel(WIDTH, height));
    add(Theme.centered(heading, 32, Theme.TEXT, top + 28));
    message = add(Theme.centered(text, 17, Theme.MUTED, top + 72));
    add(menu).position(0, top + HEADER);
  }

  /** Changes the message. */
  public void say(String text) {
    message.text(text);
  }
}
