package dev.sceneflow.runtime.internal.input;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class PointerDeltaTest extends FlowFixture {
  @BeforeEach
  void play() {
    flow.push(Title.class, Pause.class);
    flow.back(Pause.class);
    start();
    game.movePointer(100, 100);
    assertThat(delta()).containsExactly(0f, 0f);
  }

  @Test
  void movesAddUpOverOneFrameInTheScenesUnits() {
    top().scope().logicalSize(320, 180);
    game.movePointer(120, 100);
    game.movePointer(140, 92);
    assertThat(delta()).containsExactly(10f, -2f).inOrder();
    assertThat(delta()).containsExactly(0f, 0f);
  }

  @Test
  void eachMoveReachesOneFixedStep() {
    List<Float> steps = new ArrayList<>();
    script.on("Title.fixedUpdate", title -> steps.add(title.input.pointerDeltaX()));
    game.movePointer(103, 100);
    game.advance(Duration.ofMillis(1));
    game.movePointer(107, 100);
    game.advance(Duration.ofMillis(40));
    assertThat(steps).containsExactly(7f, 0f).inOrder();
  }

  @Test
  void comingBackElsewhereIsNotMovement() {
    game.post(new InputEvent.PointerLeft());
    assertOnlyTheMoveAfterAJumpCounts(900);
  }

  @Test
  void norIsBeingCapturedOrLetGo() {
    top().scope().capturePointer(true);
    game.step();
    assertOnlyTheMoveAfterAJumpCounts(-5000);
    top().scope().capturePointer(false);
    game.step();
    assertOnlyTheMoveAfterAJumpCounts(300);
  }

  @Test
  void anOverlayEndsACaptureUntilItHasGone() {
    top().scope().capturePointer(true);
    game.step();
    assertOnlyTheMoveAfterAJumpCounts(-5000);
    assertThat(top().input.hasPointer()).isFalse();
    go("toPause");
    assertOnlyTheMoveAfterAJumpCounts(300);
    assertThat(top().input.hasPointer()).isTrue();
    go("back");
    assertOnlyTheMoveAfterAJumpCounts(640);
    assertThat(top().input.hasPointer()).isFalse();
  }

  @Test
  void aPositionThatIsNoNumberSpoilsNoDelta() {
    game.movePointer(Float.NaN, 100);
    assertOnlyTheMoveAfterAJumpCounts(300);
  }

  private void assertOnlyTheMoveAfterAJumpCounts(float x) {
    game.movePointer(x, 400);
    game.movePointer(x + 3, 401);
    assertThat(delta()).containsExactly(3f, 1f).inOrder();
  }

  private List<Float> delta() {
    game.step();
    return List.of(top().input.pointerDeltaX(), top().input.pointerDeltaY());
  }
}
