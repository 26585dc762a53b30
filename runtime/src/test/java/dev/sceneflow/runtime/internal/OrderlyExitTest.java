package dev.sceneflow.runtime.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** Each case is a JVM whose main thread plays the game thread. */
final class OrderlyExitTest {
  /** Longer than a test waits for a program, so an exit that needs it fails the test. */
  private static final Duration FOR_EVER = Duration.ofHours(1);

  private static final Duration SHORT = Duration.ofSeconds(1);

  @Test
  void aFrameThatWaitsIsInterruptedAndTheGameThenEnds() {
    assertThat(run(Case.FRAME_WAITS, 3)).isEqualTo("Interrupted\nEnding: true\n");
  }

  @Test
  void aHangOnTheWayOutIsNotInterruptedButReported() {
    String output = run(Case.END_HANGS, 3);

    assertThat(output).startsWith("SceneFlow: the game did not end within 1000 ms");
    assertThat(output).contains("CountDownLatch.await");
  }

  @Test
  void systemExitInAFrameIsNotHeldUp() {
    assertThat(run(Case.FRAME_EXITS, 4)).isEmpty();
  }

  @Test
  void systemExitOnTheWayOutIsNotHeldUp() {
    assertThat(run(Case.END_EXITS, 3)).isEmpty();
  }

  @Test
  void aThreadThatLivesOnAfterItsGameIsNoHang() {
    assertThat(run(Case.THREAD_LIVES_ON, 3)).isEqualTo("The next game must end: true\n");
  }

  private static String run(Case which, int status) {
    try (Program program = Program.start("", Program.java(Case.class.getName(), which.name()))) {
      assertThat(program.awaitExit()).isEqualTo(status);
      return program.output();
    }
  }

  enum Case {
    FRAME_WAITS,
    END_HANGS,
    FRAME_EXITS,
    END_EXITS,
    THREAD_LIVES_ON;

    public static void main(String[] args) throws InterruptedException {
      switch (valueOf(args[0])) {
        case FRAME_WAITS -> {
          try (OrderlyExit exit = new OrderlyExit(SHORT, () -> {})) {
            exitFromAnotherThread();
            try {
              new CountDownLatch(1).await();
            } catch (InterruptedException e) {
              System.out.println("Interrupted");
            }
            System.out.println("Ending: " + exit.isRequested());
          }
        }
        case END_HANGS -> {
          playUntilAsked(SHORT);
          new CountDownLatch(1).await();
        }
        case FRAME_EXITS -> {
          OrderlyExit unused = new OrderlyExit(FOR_EVER, () -> {});
          System.exit(4);
        }
        case END_EXITS -> {
          playUntilAsked(FOR_EVER);
          System.exit(0);
        }
        case THREAD_LIVES_ON -> {
          playUntilAsked(SHORT).close();
          System.out.println("The next game must end: " + OrderlyExit.open().isRequested());
          new Semaphore(0).acquireUninterruptibly();
        }
      }
    }

    private static OrderlyExit playUntilAsked(Duration patience) throws InterruptedException {
      OrderlyExit exit = new OrderlyExit(patience, () -> {});
      exitFromAnotherThread();
      while (!exit.isRequested()) {
        Thread.sleep(1);
      }
      return exit;
    }

    private static void exitFromAnotherThread() {
      new Thread(() -> System.exit(3)).start();
    }
  }
}
