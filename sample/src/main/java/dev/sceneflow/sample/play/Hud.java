package dev.sceneflow.sample.play;

import dev.sceneflow.annotations.SceneLayer;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.rules.Display;
import dev.sceneflow.sample.scenes.Adventure;
import dev.sceneflow.sample.ui.Announcements;
import dev.sceneflow.sample.ui.Theme;

/**
 * The one display that both rule sets run under. It lasts from place to place, and menus cover it.
 */
@SceneLayer(group = Adventure.class)
public final class Hud implements Display {
  private final Announcements announcements;
  private final Node root;
  private final Image heart;
  private final Node hearts;
  private final Node lantern;
  private final Node oil;
  private final TextNode coins;
  private final Node key;
  private final TextNode place;
  private float time;
  private float safeUntil;
  private float darkness;

  Hud(SceneScope scope, Announcements announcements) {
    this.announcements = announcements;
    root = scope.root().visible(false);
    heart = Sprite.HEART.paint(scope);
    Node bar = root.add(ShapeNode.rect(270, 40, 8).color(Theme.SHADE)).position(12, 12);
    hearts = bar.add(new Node()).position(12, 8).scale(Theme.ZOOM, Theme.ZOOM);
    lantern = bar.add(ShapeNode.rect(120, 16, 3).color(Theme.EDGE)).position(12, 12).visible(false);
    oil = lantern.add(ShapeNode.rect(120, 16, 3).color(Theme.EMBER));
    addIcon(bar, Sprite.COIN.paint(scope)).position(150, 9);
    coins = bar.add(new TextNode("").textSize(22).color(Theme.TEXT));
    coins.position(180, 10);
    key = addIcon(bar, Sprite.KEY.paint(scope)).position(226, 12);

    Node sign = root.add(ShapeNode.rect(140, 40, 8).color(Theme.SHADE));
    sign.position(Theme.WIDTH - 152, 12);
    place = sign.add(new TextNode("").textSize(20).color(Theme.TEXT).align(Align.CENTER));
    place.position(70, 11);
  }

  /** Shows the display until {@code visit} closes, since not all of an adventure is in a place. */
  public void showDuring(SceneScope visit, String placeName) {
    place.text(placeName);
    root.visible(true);
    visit.own(() -> root.visible(false));
  }

  /** Lets play time pass. It is no hook, since the pause menu is in the adventure too. */
  public void tick(float seconds) {
    time += seconds;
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
    announcements.say(text);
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
