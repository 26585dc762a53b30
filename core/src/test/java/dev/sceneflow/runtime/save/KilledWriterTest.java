package dev.sceneflow.runtime.save;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class KilledWriterTest {
  @TempDir Path root;

  @Test
  void wholeSaveIsThereAfterEachOf200Kills() {
    int caughtWriting = IntStream.range(0, 2).parallel().map(this::killAHundred).sum();

    // Or the kills would have fallen between the writes, and proved nothing.
    assertThat(caughtWriting).isGreaterThan(20);
  }

  /** Returns how many left a temporary file. */
  private int killAHundred(int seed) {
    Random random = new Random(seed);
    SaveFolder saves = SaveFolder.at(root.resolve("game" + seed));
    List<Snapshot> written = Writer.snapshots();
    written.forEach(snapshot -> saves.write("s", snapshot));
    int caughtWriting = 0;
    int files = 2;
    try {
      for (int kill = 0; kill < 100; kill++) {
        Process writer = start(saves.path());
        assertThat(writer.getInputStream().read()).isEqualTo(Writer.READY);
        LockSupport.parkNanos(random.nextInt(20_000_000));
        writer.destroyForcibly().onExit().join();

        SaveSlot slot = saves.read("s");
        assertThat(slot.status()).isEqualTo(SaveSlot.Status.WHOLE);
        assertThat(slot.snapshot().orElseThrow()).isIn(written);
        assertThat(Snapshot.fromBytes(Files.readAllBytes(saves.path().resolve("s.json.previous"))))
            .isIn(written);
        int now = new Disk().list(saves.path()).size();
        caughtWriting += now > files ? 1 : 0;
        files = now;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return caughtWriting;
  }

  private static Process start(Path folder) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xint",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Writer.class.getName(),
            folder.toString())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  /** Writes until it is killed, or nothing listens. */
  static final class Writer {
    static final int READY = '.';

    static List<Snapshot> snapshots() {
      return Stream.of(Saves.numbered(1), Saves.withFields("\"text\":\"" + "x".repeat(300) + "\""))
          .toList();
    }

    public static void main(String[] args) {
      SaveFolder saves = SaveFolder.at(Path.of(args[0]));
      List<Snapshot> snapshots = snapshots();
      for (int i = 0; !System.out.checkError(); i++) {
        saves.write("s", snapshots.get(i % 2));
        System.out.write(READY);
      }
    }
  }
}
