package dev.sceneflow.runtime.testing;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.TextNode;
import org.junit.jupiter.api.Test;

final class DrawnNodesTest {
  private final HeadlessSurface surface = new HeadlessSurface();
  private final Canvas canvas = surface.beginScene(new Viewport(0, 0, 1, 200, 200));
  private final Node root = new Node();

  @Test
  void anImageShowsItsFilterAndItsTintWhichItsChildrenLack() {
    Image image = surface.createImage("slime", 1, 1, new int[1]).value();
    root.add(new ImageNode(image).tint(Color.rgb(0xFF0000))).add(new ImageNode(image.smooth()));

    root.draw(canvas);

    assertThat(surface.drawn().stream().map(drawn -> drawn.color() + " " + drawn.isCrisp()))
        .containsExactly("#FFFF0000 true", "#FFFFFFFF false")
        .inOrder();
  }

  @Test
  void wrappedTextIsMeasuredBeforeItIsDrawnAndHitOverAllItsLines() {
    TextNode text = root.add(new TextNode("one two three").textSize(20).wrap(75));
    assertThat(text.width(canvas)).isEqualTo(70);
    assertThat(text.height(canvas)).isEqualTo(44);

    root.draw(canvas);

    assertThat(surface.drawn().get(0).toString())
        .startsWith("TEXT \"one two three\" at 0.0,0.0 size 70.0x44.0");
    assertThat(root.nodeAt(9, 43)).hasValue(text);
    assertThat(root.nodeAt(71, 9)).isEmpty();
    text.wrap(Float.POSITIVE_INFINITY);
    root.draw(canvas);
    assertThat(root.nodeAt(9, 43)).isEmpty();
  }
}
