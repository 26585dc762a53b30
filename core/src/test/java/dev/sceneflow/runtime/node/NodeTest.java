package dev.sceneflow.runtime.node;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NodeTest {
  private final Node root = new Node();

  private List<String> draw() {
    List<String> calls = new ArrayList<>();
    root.draw(Fakes.canvas(calls));
    return calls;
  }

  @Test
  void childIsDrawnInsideItsParentsTransformAndOpacity() {
    root.position(5, 6).rotation(1).scale(2, 3).opacity(0.5f);
    root.add(ShapeNode.circle(4).color(Color.BLACK)).position(7, 8);

    assertThat(String.join(" ", draw()))
        .isEqualTo(
            "save translate[5.0, 6.0] rotate[1.0] scale[2.0, 3.0] opacity[0.5] save restore"
                + " save translate[7.0, 8.0] rotate[0.0] scale[1.0, 1.0] opacity[1.0]"
                + " save color[#FF000000] circle[0.0, 0.0, 4.0] restore restore restore");
  }

  @Test
  void hiddenGroupIsNeitherDrawnNorHit() {
    root.add(new Node().visible(false)).add(ShapeNode.circle(4));

    assertThat(draw()).doesNotContain("circle[0.0, 0.0, 4.0]");
    assertThat(root.nodeAt(0, 0)).isEmpty();
  }

  @Test
  void laterChildrenAreOnTop() {
    Node big = root.add(ShapeNode.circle(9));
    Node small = root.add(ShapeNode.circle(4));

    assertThat(draw()).containsAtLeast("circle[0.0, 0.0, 9.0]", "circle[0.0, 0.0, 4.0]").inOrder();
    assertThat(root.nodeAt(0, 0)).hasValue(small);
    assertThat(root.nodeAt(6, 0)).hasValue(big);
    small.ignorePointer(true);
    assertThat(root.nodeAt(0, 0)).hasValue(big);
  }

  @Test
  void hitsGoThroughRotationAndScale() {
    Node group = root.add(new Node().position(100, 100).rotation((float) Math.PI / 2).scale(2, 1));
    Node bar = group.add(ShapeNode.rect(10, 4).position(5, 0));

    // The bar now hangs down from y = 110 to 130, between x = 96 and 100.
    assertThat(root.nodeAt(98, 129)).hasValue(bar);
    assertThat(root.nodeAt(98, 131)).isEmpty();
    assertThat(root.nodeAt(98, 109)).isEmpty();
    assertThat(root.nodeAt(102, 120)).isEmpty();
    group.scale(0, 0);
    assertThat(root.nodeAt(100, 100)).isEmpty();
  }

  @Test
  void shapesAreHitByTheirOutlineAndNotTheirBox() {
    Node rounded = ShapeNode.rect(40, 20, 10);
    assertThat(rounded.nodeAt(1, 1)).isEmpty();
    assertThat(rounded.nodeAt(1, 10)).isPresent();
    assertThat(ShapeNode.circle(10).nodeAt(8, 8)).isEmpty();
    Node notched = ShapeNode.polygon(0, 0, 10, 0, 5, 5, 10, 10, 0, 10);
    assertThat(notched.nodeAt(2, 5)).isPresent();
    assertThat(notched.nodeAt(8, 5)).isEmpty();
  }

  @Test
  void imageIsHitOverItsPixels() {
    Node image = new ImageNode(new Fakes.Picture("icon", 8, 4)).scale(2, 2);

    assertThat(image.nodeAt(15, 7)).isPresent();
    assertThat(image.nodeAt(15, 9)).isEmpty();
  }

  @Test
  void textIsHitWhereItWasLastDrawn() {
    TextNode text = root.add(new TextNode("Play").align(Align.CENTER).textSize(20));
    assertThat(draw()).contains("text[Play, 0.0, 0.0, Infinity]");
    assertThat(root.nodeAt(-19, 19)).hasValue(text);
    assertThat(root.nodeAt(-21, 19)).isEmpty();

    text.text("Settings");
    assertThat(draw()).contains("text[Settings, 0.0, 0.0, Infinity]");
    assertThat(root.nodeAt(-39, 19)).hasValue(text);
    assertThat(root.nodeAt(0, 21)).isEmpty();
  }

  @Test
  void addingTakesANodeFromItsParent() {
    Node child = root.add(new Node());
    Node other = new Node();
    other.add(child);

    assertThat(root.children()).isEmpty();
    assertThat(other.children()).containsExactly(child);
  }

  @Test
  void loopsAndImpossibleShapesAreRefused() {
    Node child = root.add(new Node());

    assertThrows(IllegalArgumentException.class, () -> child.add(root));
    assertThrows(IllegalArgumentException.class, () -> ShapeNode.polygon(0, 0, 1, 1));
    assertThat(assertThrows(IllegalArgumentException.class, () -> ShapeNode.rect(3, Float.NaN)))
        .hasMessageThat()
        .isEqualTo("The height must be a finite number, 0 or more, but is NaN.");
  }
}
