package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;

/** The size, colours and lettering that all scenes share. */
public final class Theme {
  public static final int WIDTH = 960;
  public static final int HEIGHT = 540;

  /** The side of one pixel of art. */
  public static final int ZOOM = 3;

  public static final Color INK = Color.rgb(0x14101F);
  public static final Color PANEL = Color.rgb(0x231B36);
  public static final Color EDGE = Color.rgb(0x54467A);
  public static final Color TEXT = Color.rgb(0xFFF3DC);
  public static final Color MUTED = Color.rgb(0xB9AED3);
  public static final Color EMBER = Color.rgb(0xFFB347);
  public static final Color BLOOD = Color.rgb(0xE5484D);
  public static final Color SHADE = INK.withAlpha(0.8f);

  private Theme() {}

  /** Makes a panel in the middle of the screen. */
  public static Node panel(float width, float height) {
    return ShapeNode.rect(width, height, 12)
        .color(PANEL)
        .outline(EDGE, 2)
        .position((WIDTH - width) / 2, (HEIGHT - height) / 2);
  }

  /** Makes a line or more of text, centred on the screen's middle with its top at {@code y}. */
  public static TextNode centered(String text, float size, Color color, float y) {
    TextNode node = new TextNode(text).textSize(size).color(color).align(Align.CENTER);
    node.position(WIDTH / 2f, y);
    return node;
  }
}
