package dev.sceneflow.runtime.devtools.watch;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** This class plays the scene. */
final class OwnThreadsTest {
  private final OwnThreads threads = new OwnThreads(OwnThreadsTest.class, new OwnThreads.Births());
  private final Gate gate = new Gate();
  private final ExecutorService pool = Executors.newSingleThreadExecutor();

  @AfterEach
  void stop() {
    gate.open();
    pool.shutdown();
  }

  @Test
  void aThreadMadeInOneHookAndStartedInAnotherIsFoundUntilItEnds() throws InterruptedException {
    List<Thread> made = new ArrayList<>();
    hook(() -> made.add(makeThread()));
    Thread music = made.get(0);
    hook(music::start);

    assertThat(threads.alive()).hasSize(1);
    assertThat(threads.alive().get(0).what()).isEqualTo("the thread \"music\"");
    assertThat(threads.alive().get(0).origin().get(0).getMethodName()).isEqualTo("makeThread");
    gate.open();
    music.join();
    assertThat(threads.alive()).isEmpty();
  }

  @Test
  void aPoolsThreadCountsOnlyWhileItIsBusy() {
    hook(() -> pool.execute(gate::pass));
    gate.awaitArrival();
    assertThat(threads.alive()).hasSize(1);

    gate.open();
    Tools.await(() -> threads.alive().isEmpty(), () -> "the pool to be idle");
  }

  @Test
  void aThreadThatOtherCodeStartsIsNotTheScenes() {
    OwnThreads others = new OwnThreads(Gate.class, new OwnThreads.Births());
    watch(others, () -> pool.execute(gate::pass));
    gate.awaitArrival();

    assertThat(others.alive()).isEmpty();
  }

  private Thread makeThread() {
    return new Thread(gate::pass, "music");
  }

  private void hook(Runnable code) {
    watch(threads, code);
  }

  private static void watch(OwnThreads owner, Runnable code) {
    assertDoesNotThrow(() -> owner.watch((UserCode.Statement) code::run));
  }
}
