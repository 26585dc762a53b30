package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.testing.FlowWalk;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

public final class BackgroundLeakTest extends DevelopmentFixture {
  private final Gate gate = new Gate();

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
  }

  @AfterEach
  void letWorkersGo() {
    gate.open();
  }

  @Test
  void aTaskThatIgnoresItsInterruptIsReportedWhileTheGameRuns() {
    script.on("Title.load", this::startStubbornTask);
    start();
    gate.awaitArrival();
    go("toLevel");
    playUntil(() -> !log.messages.isEmpty());

    assertThat(log.messages.get(0))
        .containsMatch(
            "^Title left behind a background task that ignores its interrupt\n"
                + "\tat \\S*BackgroundLeakTest.startStubbornTask");
    assertThat(allText()).startsWith("Title left behind a background task");
  }

  @Test
  void aStuckPrepareIsReportedAtExitWithWhereItIsStuck() {
    script.on("Title.prepare", title -> gate.pass());
    start();
    gate.awaitArrival();
    director.close();

    assertThat(log.messages).hasSize(1);
    assertThat(log.messages.get(0)).startsWith("Title left behind an @OnPrepare hook");
    assertThat(log.messages.get(0)).contains("Gate.pass");
  }

  @Test
  void aTaskThatStopsWhenInterruptedIsNoLeak() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    Callable<Boolean> task =
        () -> {
          started.countDown();
          return new CountDownLatch(1).await(1, TimeUnit.HOURS);
        };
    script.on("Title.load", title -> title.scope().background(task, unused -> {}));
    start();
    started.await();
    director.close();

    assertThat(log.messages).isEmpty();
  }

  @Test
  void aWalkFailsOnItWithThePath() {
    script.on("Level.load", this::startStubbornTask);

    AssertionError report =
        assertThrows(AssertionError.class, () -> FlowWalk.of(() -> flow).along("Title.toLevel"));
    assertThat(report)
        .hasMessageThat()
        .containsMatch(
            "(?s)- Level left behind a background task.*startStubbornTask.*path: start at Title.*toLevel");
  }

  @Test
  void aThreadThatTheSceneStartedIsReportedAfterEachVisitAndInFullOnce() {
    flow.replace(Title.class, Jukebox.class);
    flow.replace(Jukebox.class, Title.class);
    script.on("Jukebox.load", scene -> ((Jukebox) scene).play(gate::pass));
    start();
    for (String transition : List.of("toJukebox", "toTitle", "toJukebox", "toTitle")) {
      go(transition);
    }
    director.close();

    assertThat(log.messages).hasSize(2);
    assertThat(log.messages.get(0))
        .containsMatch("^Jukebox left behind the thread \"music\"\n\tat \\S*Jukebox.play");
    assertThat(log.messages.get(1)).isEqualTo("Jukebox left behind the thread \"music\", again.");
  }

  private void startStubbornTask(Puppet scene) {
    scene.scope().background(Executors.callable(gate::pass), unused -> {});
  }

  public static final class Jukebox extends Puppet {
    void play(Runnable music) {
      new Thread(music, "music").start();
    }
  }
}
