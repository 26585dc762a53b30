package dev.sceneflow.sample.play;

import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.rules.Display;
import dev.sceneflow.sample.ui.Theme;

/** The one display that both rule sets run under: a bar of nodes, and a line of text. */
public final class Hud implements Display {
  private static final float MESSAGE_SECONDS = 4;
  private static final Color SHADE = Theme.INK.withAlpha(0.8f);

  private final Image heart;
  private final Node hearts;
  private final Node lantern;
  private final Node oil;
  private final TextNode coins;
  private final Node key;
  private final Node banner;
  private final TextNode message;
  private float time;
  private float messageUntil;
  private float safeUntil;
  private float darkness;

  /** Adds the display to the root of {@code scope}. */
  public Hud(SceneScope scope, String placeName) {
    heart = Sprite.HEART.paint(scope);
    Node bar = scope.root().add(ShapeNode.rect(270, 40, 8).color(SHADE)).position(12, 12);
    hearts = bar.add(new Node()).position(12, 8).scale(Theme.ZOOM, Theme.ZOOM);
    lantern = bar.add(ShapeNode.rect(120, 16, 3).color(Theme.EDGE)).position(12, 12).visible(false);
    oil = lantern.add(ShapeNode.rect(120, 16, 3).color(Theme.EMBER));
    addIcon(bar, Sprite.COIN.paint(scope)).position(150, 9);
    coins = bar.add(new TextNode("").textSize(22).color(Theme.TEXT));
    coins.position(180, 10);
    key = addIcon(bar, Sprite.KEY.paint(scope)).position(226, 12);

    Node sign = scope.root().add(ShapeNode.rect(140, 40, 8).color(SHADE));
    sign.position(Theme.WIDTH - 152, 12);
    sign.add(new TextNode(placeName).textSize(20).color(Theme.TEXT).align(Align.CENTER))
        .position(70, 11);

    banner = scope.root().add(new Node()).position(0, Theme.HEIGHT - 40).opacity(0);
    banner.add(ShapeNode.rect(720, 34, 8).color(SHADE)).position(120, 0);
    message = banner.add(Theme.centered("", 18, Theme.TEXT, 9));
  }

  /** Lets messages fade. */
  public void update(float seconds) {
    time += seconds;
    banner.opacity(3 * (messageUntil - time));
  }

  @Override
  public void showHearts(int left, int total) {
    hearts.children().forEach(Node::remove);
    for (int i = 0; i < total; i++) {
      hearts
          .add(new ImageNode(heart))
          .position(i * (heart.width() + 1f), 0)
          .opacity(i < left ? 1 : 0.2f);
    }
  }

  @Override
  public void showOil(float left) {
    lantern.visible(true);
    oil.scale(left, 1);
    darkness = 0.95f - 0.7f * left;
  }

  @Override
  public void showPurse(int count, boolean hasKey) {
    coins.text(Integer.toString(count));
    key.opacity(hasKey ? 1 : 0.2f);
  }

  @Override
  public void showHit(float safeSeconds) {
    safeUntil = time + safeSeconds;
  }

  @Override
  public void announce(String text) {
    message.text(text);
    messageUntil = time + MESSAGE_SECONDS;
  }

  float time() {
    return time;
  }

  float darkness() {
    return darkness;
  }

  boolean isBlinking() {
    return time < safeUntil && (safeUntil - time) % 0.2f > 0.1f;
  }

  private static Node addIcon(Node parent, Image icon) {
    return parent.add(new ImageNode(icon)).scale(Theme.ZOOM, Theme.ZOOM);
  }
}
