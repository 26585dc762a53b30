package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Far more tasks, timers and requests than a game should make. */
final class FloodTest extends FlowFixture {
  private static final int AT_ONCE = 128;

  private final Gate gate = new Gate();
  private final List<Boolean> results = new ArrayList<>();

  @Test
  void thousandsOfTasksShareAFewThreads() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    start();
    for (int i = 0; i < 2000; i++) {
      top()
          .scope()
          .background(
              () -> {
                gate.pass();
                return threads.add(Thread.currentThread());
              },
              results::add);
    }
    awaitArrivals(AT_ONCE);
    gate.open();
    stepUntilResults(2000);
    assertThat(threads).hasSize(AT_ONCE);
  }

  @Test
  void tasksMayWaitForEachOther() {
    CountDownLatch all = new CountDownLatch(AT_ONCE);
    start();
    for (int i = 0; i < AT_ONCE; i++) {
      top()
          .scope()
          .background(
              () -> {
                all.countDown();
                return all.await(20, TimeUnit.SECONDS);
              },
              results::add);
    }
    stepUntilResults(AT_ONCE);
    assertThat(results).doesNotContain(false);
  }

  @Test
  void tasksThatNeverEndHoldUpNoScenesPreparing() throws InterruptedException {
    CountDownLatch prepared = new CountDownLatch(1);
    flow.push(Title.class, Level.class);
    script.on("Level.prepare", level -> prepared.countDown());
    start();
    fillEveryTurn();
    top().go("toLevel");
    game.step();
    assertThat(prepared.await(20, TimeUnit.SECONDS)).isTrue();
    gate.open();
  }

  @Test
  void cancellingATaskTouchesNoOtherAndOneThatWaitsNeverStarts() {
    AtomicInteger started = new AtomicInteger();
    start();
    List<Cancellable> running = fillEveryTurn();
    top().scope().background(started::incrementAndGet, count -> {}).cancel();
    top().scope().background(() -> Thread.currentThread().isInterrupted(), results::add);
    running.forEach(Cancellable::cancel);
    gate.open();
    stepUntilResults(1);
    assertThat(results).containsExactly(false);
    assertThat(started.get()).isEqualTo(0);
  }

  @Test
  void timersThatAreAllDueRunInOneFrameInOrder() {
    List<Integer> order = new ArrayList<>();
    start();
    for (int i = 0; i < 400_000; i++) {
      int number = i;
      top().scope().after(Duration.ZERO, () -> order.add(number));
    }
    step(1);
    assertThat(order.size()).isEqualTo(400_000);
    step(1);
    assertThat(order.size()).isEqualTo(400_000);
    assertThat(order).isInStrictOrder();
  }

  @Test
  void onlySoManyRefusalsOfAWorkerWaitToBeTold() {
    flow.replace(Title.class, Level.class);
    start();
    Puppet title = top();
    go("toLevel");
    for (int frame = 1; frame <= 2; frame++) {
      onAnotherThread(() -> IntStream.range(0, 5000).mapToObj(i -> title.go("toLevel")).toList());
      game.step();
      assertThat(heard.refusals.size()).isEqualTo(frame * 1000);
    }
  }

  private List<Cancellable> fillEveryTurn() {
    List<Cancellable> tasks = new ArrayList<>();
    for (int i = 0; i < AT_ONCE; i++) {
      tasks.add(top().scope().background(this::pass, passed -> {}));
    }
    awaitArrivals(AT_ONCE);
    return tasks;
  }

  private boolean pass() {
    gate.pass();
    return true;
  }

  private void awaitArrivals(int count) {
    for (int i = 0; i < count; i++) {
      gate.awaitArrival();
    }
  }

  private void stepUntilResults(int count) {
    while (results.size() < count) {
      game.step();
    }
  }
}
