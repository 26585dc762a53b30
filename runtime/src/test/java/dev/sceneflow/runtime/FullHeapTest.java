package dev.sceneflow.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.runtime.xvfb.Program;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Exchanger;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FullHeapTest {
  @ParameterizedTest
  @CsvSource({
    "G1, update",
    "Serial, update",
    "Parallel, load",
    "G1, prepare",
    "G1, task",
    "G1, wrapped"
  })
  void theFailureSceneIsShownOnceTheStackIsFreed(String collector, String hook) {
    List<String> command =
        Program.java(
            "-XX:-UseSerialGC",
            "-XX:+Use" + collector + "GC",
            "-Xmx48m",
            Glutton.class.getName(),
            hook);
    try (Program game = Program.start("", command)) {
      String output = game.awaitSuccess();

      assertThat(output).contains("Level's scope closed");
      assertThat(output).contains("Oops shows what Level threw: true");
    }
  }

  /** Fills the heap with small objects, so that not even an exception fits. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // It is all that this JVM runs.
  static final class Glutton {
    private static Object[] hoard;
    private static volatile Throwable thrown;

    private Glutton() {}

    public static void main(String[] args) {
      TestFlow flow = new TestFlow();
      flow.replace(Title.class, Level.class).afterMillis(0);
      flow.scene(Oops.class).failure();
      flow.script.on(
          "Level.new",
          level ->
              level
                  .scope()
                  .own(
                      () -> {
                        System.out.println("Level's scope closed");
                        hoard = null;
                      }));
      switch (args[0]) {
        case "task" -> flow.script.on("Level.update", level -> fillInATask(level.scope()));
        case "wrapped" -> flow.script.on("Level.update", level -> fillAndWrap());
        default -> flow.script.on("Level." + args[0], level -> fill());
      }
      flow.script.on("Oops.new", oops -> show(oops.visit.failure()));
      try (HeadlessGame game = HeadlessGame.start(flow)) {
        game.advance(Duration.ofSeconds(1));
        game.current(Oops.class);
      }
    }

    /** Waits for the task, which would else race this thread for the memory that is set aside. */
    private static void fillInATask(SceneScope scope) throws InterruptedException {
      if (hoard != null) {
        return;
      }
      Exchanger<Thread> meeting = new Exchanger<>();
      AtomicBoolean waiting = new AtomicBoolean();
      scope.background(
          () -> {
            meeting.exchange(Thread.currentThread());
            while (!waiting.get()) {
              Thread.onSpinWait();
            }
            return fill();
          },
          unused -> {});
      Thread worker = meeting.exchange(null);
      while (worker.getState() != Thread.State.TIMED_WAITING) {
        Thread.sleep(1);
        waiting.set(true);
      }
    }

    private static void fillAndWrap() {
      InternalError wrapper = new InternalError();
      try {
        fill();
      } catch (OutOfMemoryError full) {
        thrown = wrapper.initCause(full);
      }
      throw wrapper;
    }

    private static Object fill() {
      try {
        while (true) {
          hoard = new Object[] {hoard};
        }
      } catch (OutOfMemoryError full) {
        thrown = full;
        throw full;
      }
    }

    /** Another error would mean that the library had run out of memory in turn. */
    private static void show(SceneFailure failure) {
      System.out.println(
          "Oops shows what "
              + failure.scene().getSimpleName()
              + " threw: "
              + thrown.equals(failure.getCause()));
    }
  }
}
