package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class ScopeTest extends FlowFixture {
  private final Gate gate = new Gate();

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Title.class, Pause.class);
    flow.back(Pause.class);
    start();
  }

  @Test
  void closesNewestFirst_whateverThrows() {
    SceneScope scope = top().scope();
    scope.own(() -> script.note("first"));
    scope.own(
        () -> {
          throw new IOException("stuck");
        });
    scope.subscribe("third", listener -> {}, script::note);
    assertThat(assertThrows(SceneFailure.class, game::close).hook())
        .isEqualTo("the closing of its scope");
    assertThat(script.take()).containsAtLeast("Title.unload", "third", "first").inOrder();
  }

  @Test
  void everyUseAfterItsSceneNamesTheScene() {
    SceneScope scope = top().scope();
    go("toLevel");
    List<Executable> uses =
        List.of(
            () -> scope.own(() -> script.note("closed at once")),
            () -> scope.subscribe("added", script::note, script::note),
            () -> scope.image("a.png"),
            () -> scope.image(1, 1, new int[1]),
            () -> scope.font("a.ttf"),
            () -> scope.bytes("a.bin"),
            () -> scope.after(Duration.ZERO, () -> {}),
            () -> scope.every(Duration.ofSeconds(1), () -> {}),
            () -> scope.background(() -> 1, result -> {}),
            () -> scope.controls(new Controls()),
            () -> scope.logicalSize(1, 1),
            scope::arena,
            scope::root);
    script.takeAll();
    for (Executable use : uses) {
      assertThat(assertThrows(IllegalStateException.class, use))
          .hasMessageThat()
          .contains("scope of Title is closed");
    }
    assertThat(script.takeAll()).containsExactly("closed at once");
  }

  @Test
  void timersAreForTheGameThread() {
    SceneScope scope = top().scope();
    assertThat(
            onAnotherThread(
                () ->
                    assertThrows(
                        IllegalStateException.class, () -> scope.after(Duration.ZERO, () -> {}))))
        .hasMessageThat()
        .contains("after() of Title works only on the game thread");
  }

  @Test
  void timersGoByTheTimeThatTheirSceneIsUpdated() {
    top().scope().after(Duration.ofMillis(1500), () -> script.note("once"));
    Cancellable ticks = top().scope().every(Duration.ofMillis(400), () -> script.note("tick"));
    game.advance(Duration.ofSeconds(1));
    assertThat(script.take()).containsExactly("tick", "tick");
    go("toPause");
    game.advance(Duration.ofSeconds(9));
    go("back");
    assertThat(script.take()).containsNoneOf("tick", "once");
    ticks.cancel();
    game.advance(Duration.ofSeconds(9));
    assertThat(script.take()).containsExactly("once");
  }

  @Test
  void aBackgroundResultArrivesOnTheGameThread() {
    List<Thread> threads = new ArrayList<>();
    top()
        .scope()
        .background(
            Thread::currentThread,
            worker -> threads.addAll(List.of(worker, Thread.currentThread())));
    game.advance(Duration.ofMillis(1));
    assertThat(threads.get(0)).isNotSameInstanceAs(Thread.currentThread());
    assertThat(threads.get(1)).isSameInstanceAs(Thread.currentThread());
  }

  @Test
  void aBackgroundTaskThatThrowsFailsItsScene() {
    IOException cause = new IOException();
    top()
        .scope()
        .background(
            () -> {
              throw cause;
            },
            result -> {});
    assertThat(assertThrows(SceneFailure.class, () -> game.advance(Duration.ofMillis(1))))
        .hasCauseThat()
        .isSameInstanceAs(cause);
  }

  @Test
  void aLateBackgroundResultIsClosed_andNotDelivered() throws Exception {
    CountDownLatch closed = new CountDownLatch(1);
    top()
        .scope()
        .<AutoCloseable>background(
            () -> {
              gate.pass();
              return closed::countDown;
            },
            result -> script.note("delivered"));
    gate.awaitArrival();
    top().go("toLevel");
    step(60);
    gate.open();
    assertThat(closed.await(1, TimeUnit.MINUTES)).isTrue();
    step(1);
    assertThat(script.take()).doesNotContain("delivered");
  }

  @Test
  void aNullCallbackIsRefusedAtOnce_notWhenItIsDue() {
    SceneScope scope = top().scope();
    assertThrows(NullPointerException.class, () -> scope.subscribe("added", script::note, null));
    assertThrows(NullPointerException.class, () -> scope.background(null, result -> {}));
    assertThat(script.takeAll()).isEmpty();
  }
}
