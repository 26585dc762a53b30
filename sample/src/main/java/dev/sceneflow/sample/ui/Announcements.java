package dev.sceneflow.sample.ui;

import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.SceneLayer;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;

/** A line of text that fades after a moment, over whatever scene or effect is showing. */
@SceneLayer
public final class Announcements {
  private static final float SECONDS = 4;

  private final Node banner;
  private final TextNode message;
  private float secondsLeft;

  Announcements(SceneScope scope) {
    banner = scope.root().add(new Node()).position(0, Theme.HEIGHT - 40).opacity(0);
    banner.add(ShapeNode.rect(720, 34, 8).color(Theme.SHADE)).position(120, 0);
    message = banner.add(Theme.centered("", 18, Theme.TEXT, 9));
  }

  /** Shows this line in place of any other. */
  public void say(String text) {
    message.text(text);
    secondsLeft = SECONDS;
  }

  @OnUpdate
  void update(float seconds) {
    secondsLeft -= seconds;
    banner.opacity(3 * secondsLeft);
  }
}
