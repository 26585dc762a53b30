package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.testing.Drawn;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class NodePaintTest extends FlowFixture {
  @Test
  void savesThatDoNotBalanceMoveNoOtherNode() {
    start();
    Node group = top().scope().root().add(new Node()).position(100, 0);
    group.add(painting(canvas -> canvas.translate(7, 0).save().save())).position(30, 0);
    group.add(ShapeNode.rect(5, 5));
    group.add(painting(canvas -> canvas.restore().restore().restore()));
    group.add(ShapeNode.rect(5, 5));
    game.step();
    assertThat(game.drawn().stream().filter(drawn -> drawn.kind() == Drawn.Kind.RECT).map(Drawn::x))
        .containsExactly(100f, 100f);
  }

  @Test
  void norDoThoseOfARenderHook() {
    script.on("Title.render", title -> title.canvas.translate(7, 0).save().translate(9, 0).save());
    start();
    top().scope().root().add(ShapeNode.rect(5, 5)).position(100, 0);
    game.step();
    assertThat(game.drawn().stream().filter(drawn -> drawn.kind() == Drawn.Kind.RECT).map(Drawn::x))
        .containsExactly(100f);
  }

  private static Node painting(Consumer<Canvas> paint) {
    return new Node() {
      @Override
      protected void paint(Canvas canvas) {
        paint.accept(canvas);
      }
    };
  }
}
