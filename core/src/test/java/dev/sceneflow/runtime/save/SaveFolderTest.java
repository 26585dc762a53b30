package dev.sceneflow.runtime.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.sceneflow.runtime.save.Saves.numbered;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.internal.save.JsonSnapshot;
import dev.sceneflow.runtime.save.SaveSlot.Status;
import dev.sceneflow.runtime.support.CapturedLog;
import dev.sceneflow.runtime.support.Gate;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SaveFolderTest {
  private static final Snapshot NO_SCENE = Snapshot.fromJson("{\"sceneflow\": 1, \"stack\": []}");

  @TempDir Path folder;
  @AutoClose final CapturedLog log = new CapturedLog();

  @Test
  void writesListsReadsAndDeletes() throws IOException {
    SaveFolder saves = SaveFolder.at(folder.resolve("not/yet"));
    assertThat(saves.slots()).isEmpty();
    assertThat(saves.read("b").status()).isEqualTo(Status.MISSING);

    saves.write("b", numbered(1));
    saves.write("b", numbered(2));
    saves.write("a", numbered(3));

    assertThat(saves.slots()).containsExactly("a", "b").inOrder();
    assertThat(saves.read("b").status()).isEqualTo(Status.WHOLE);
    assertThat(saves.read("b").snapshot()).hasValue(numbered(2));
    assertThat(saves.read("b").savedAt())
        .hasValue(Files.getLastModifiedTime(saves.path().resolve("b.json")).toInstant());
    saves.delete("b");
    assertThat(filesIn(saves.path())).containsExactly("a.json");
  }

  static Stream<byte[]> wrecks() {
    byte[] whole = numbered(2).toBytes();
    byte[] zeroedEnd = Arrays.copyOf(Arrays.copyOf(whole, 30), whole.length);
    return Stream.of(
        new byte[0], new byte[whole.length], Arrays.copyOf(whole, whole.length - 3), zeroedEnd);
  }

  @ParameterizedTest
  @MethodSource("wrecks")
  void damagedFileFallsBackAndNeverReplacesTheGoodCopy(byte[] wreck) throws IOException {
    SaveFolder saves = savedTwice(folder, "s");
    Files.write(folder.resolve("s.json"), wreck);

    SaveSlot slot = saves.read("s");
    assertThat(slot.status()).isEqualTo(Status.PREVIOUS);
    assertThat(slot.snapshot()).hasValue(numbered(1));
    assertThat(slot.problem().orElseThrow()).startsWith(folder.resolve("s.json").toString());
    assertThat(log.messages)
        .containsExactly(slot.problem().orElseThrow() + " The previous copy is used.");

    saves.write("s", numbered(3));
    assertThat(Files.readAllBytes(folder.resolve("s.json.previous")))
        .isEqualTo(numbered(1).toBytes());
    assertThat(Files.readAllBytes(folder.resolve("s.json.unreadable"))).isEqualTo(wreck);
  }

  @Test
  void tellsDamagedFromNewer() throws IOException {
    SaveFolder saves = savedTwice(folder, "newer");
    Files.writeString(folder.resolve("newer.json"), "{\"sceneflow\": 2, \"other\": []}");
    Files.writeString(folder.resolve("damaged.json"), "{\"sceneflow\": 1,");

    assertThat(saves.read("newer").status()).isEqualTo(Status.NEWER);
    assertThat(saves.read("newer").snapshot()).isEmpty();
    assertThat(saves.read("damaged").status()).isEqualTo(Status.DAMAGED);
  }

  @Test
  void snapshotWithNoSceneCannotTakeThePlayersPlace() {
    SaveFolder saves = SaveFolder.at(folder);
    saves.write("s", NO_SCENE);
    saves.write("s", numbered(1));

    assertThat(assertThrows(SaveException.class, () -> saves.write("s", NO_SCENE)))
        .hasMessageThat()
        .contains("no scene to continue at");
    assertThat(saves.read("s").snapshot()).hasValue(numbered(1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachFileOperationMayFail(boolean forGood) throws IOException {
    for (int failing = 0; ; failing++) {
      Path path = folder.resolve("try" + failing);
      SaveFolder sound = savedTwice(path, "s");
      Files.setLastModifiedTime(
          Files.writeString(path.resolve("s.json.1f.tmp"), "left by a crash"),
          FileTime.fromMillis(0));
      FailingDisk disk = new FailingDisk(failing, forGood);
      try {
        new SaveFolder(path, disk).write("s", numbered(3));
        assertThat(sound.read("s").snapshot()).hasValue(numbered(3));
        if (disk.failedToRead) {
          assertThat(Files.readAllBytes(path.resolve("s.json.unreadable")))
              .isEqualTo(numbered(2).toBytes());
          continue;
        }
        assertWithMessage("operations of a write").that(failing).isEqualTo(8);
        return;
      } catch (SaveException e) {
        assertThat(e)
            .hasMessageThat()
            .isEqualTo(
                "Cannot write "
                    + path.resolve("s.json")
                    + ": No space left on device. What was saved before is still there.");
      }
      assertThat(sound.read("s").status()).isEqualTo(Status.WHOLE);
      assertThat(sound.read("s").snapshot()).hasValue(numbered(2));
      assertThat(Snapshot.fromBytes(Files.readAllBytes(path.resolve("s.json.previous"))))
          .isAnyOf(numbered(1), numbered(2));
      sound.write("s", numbered(4));
      assertThat(sound.read("s").snapshot()).hasValue(numbered(4));
      if (!forGood) {
        assertThat(filesIn(path)).containsExactly("s.json", "s.json.previous");
      }
    }
  }

  @Test
  void fileThatCannotBeReadDoesNotStopTheNextWrite() throws IOException {
    SaveFolder saves = SaveFolder.at(folder);
    Files.createDirectory(folder.resolve("s.json"));
    assertThat(saves.read("s").status()).isEqualTo(Status.DAMAGED);

    saves.write("s", numbered(1));

    assertThat(saves.read("s").snapshot()).hasValue(numbered(1));
    assertThat(filesIn(folder)).containsExactly("s.json", "s.json.unreadable");
  }

  @Test
  void saveThatCannotBeReadJustNowIsNotReplacedByOneWithNoScene() {
    SaveFolder.at(folder).write("s", NO_SCENE);
    SaveFolder.at(folder).write("s", numbered(1));
    SaveFolder saves = new SaveFolder(folder, new FailingDisk(1, /* forGood= */ false));

    assertThat(assertThrows(SaveException.class, () -> saves.write("s", NO_SCENE)))
        .hasMessageThat()
        .endsWith("Try again, or delete the slot first.");

    assertThat(saves.read("s").snapshot()).hasValue(numbered(1));
  }

  @Test
  void newerGamesSaveIsNotReplacedByOneWithNoScene() throws IOException {
    Files.writeString(folder.resolve("s.json"), "{\"sceneflow\": 2}");
    SaveFolder saves = SaveFolder.at(folder);

    assertThrows(SaveException.class, () -> saves.write("s", NO_SCENE));

    assertThat(saves.read("s").status()).isEqualTo(Status.NEWER);
  }

  @Test
  void failedWriteSaysWhereItMovedTheOldFile() throws IOException {
    Files.createDirectory(folder.resolve("s.json"));
    SaveFolder saves = new SaveFolder(folder, new FailingDisk(5, /* forGood= */ true));

    assertThat(assertThrows(SaveException.class, () -> saves.write("s", numbered(1))))
        .hasMessageThat()
        .endsWith("is now in " + folder.resolve("s.json.unreadable") + ".");
  }

  @Test
  void failedWriteLeavesANewerGamesSaveInItsPlace() throws IOException {
    SaveFolder sound = savedTwice(folder, "s");
    Files.writeString(folder.resolve("s.json"), "{\"sceneflow\": 2}");

    for (int failing = 0; failing < 7; failing++) {
      SaveFolder saves = new SaveFolder(folder, new FailingDisk(failing, /* forGood= */ true));
      assertThrows(SaveException.class, () -> saves.write("s", numbered(3)));
      assertThat(sound.read("s").status()).isEqualTo(Status.NEWER);
    }
  }

  @Test
  void fileThatIsTooLargeIsSetAsideWhole() throws IOException {
    Files.write(folder.resolve("s.json"), new byte[JsonSnapshot.MAX_BYTES + 2]);

    SaveFolder.at(folder).write("s", numbered(1));

    assertThat(Files.size(folder.resolve("s.json.unreadable")))
        .isEqualTo(JsonSnapshot.MAX_BYTES + 2);
  }

  @Test
  void folderThatCannotBeWrittenNamesTheCause() throws IOException {
    Disk readOnly =
        new Disk() {
          @Override
          void create(Path file, byte[] bytes) throws IOException {
            throw new AccessDeniedException(file.toString());
          }
        };
    SaveFolder file = SaveFolder.at(Files.createFile(folder.resolve("file")));

    CompletableFuture<Void> write =
        new SaveFolder(folder, readOnly).writeInBackground("s", numbered(1));

    assertThat(assertThrows(CompletionException.class, write::join))
        .hasMessageThat()
        .contains("permission denied");
    assertThat(log.messages).containsExactly("A save was not written.");
    assertThat(assertThrows(SaveException.class, () -> file.write("s", numbered(1))))
        .hasMessageThat()
        .contains("is a file, where a folder should be");
  }

  @Test
  void workHappensInTheOrderAskedEvenOnAnInterruptedThread() {
    SaveFolder saves = SaveFolder.at(folder);
    Thread.currentThread().interrupt();

    CompletableFuture<Void> first = saves.writeInBackground("s", numbered(1));
    CompletableFuture<SaveSlot> second =
        saves.writeInBackground("s", numbered(2)).thenApply(done -> saves.read("s"));

    assertThat(saves.read("s").snapshot()).hasValue(numbered(2));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(second.join().snapshot()).hasValue(numbered(2));
    assertThat(first.isDone()).isTrue();
  }

  @Test
  void whatFollowsABackgroundWriteWaitsItsTurn() {
    Gate gate = new Gate();
    SaveFolder saves = heldBy(gate);
    CompletableFuture<Void> all =
        CompletableFuture.allOf(
            saves.writeInBackground("s", numbered(1)).thenRun(() -> saves.write("s", numbered(4))),
            saves.writeInBackground("s", numbered(2)).thenRun(() -> saves.write("s", numbered(5))),
            saves.writeInBackground("s", numbered(3)));

    gate.open();
    all.join();

    assertThat(saves.read("s").snapshot()).hasValue(numbered(5));
  }

  @Test
  void whatFollowsABackgroundWriteEndsBeforeWhatFollowsTheNext() {
    Gate gate = new Gate();
    SaveFolder saves = heldBy(gate);
    CompletableFuture<SaveSlot> first =
        saves.writeInBackground("s", numbered(1)).thenApply(done -> saves.read("s"));
    CompletableFuture<Boolean> firstWasDone =
        saves.writeInBackground("s", numbered(2)).thenApply(done -> first.isDone());

    gate.open();

    assertThat(firstWasDone.join()).isTrue();
  }

  @Test
  void twoFoldersAtOnePathDoNotBreakEachOthersWrites() {
    for (int i = 0; i < 20; i++) {
      CompletableFuture<Void> other = SaveFolder.at(folder).writeInBackground("s", numbered(1));
      SaveFolder.at(folder).write("s", numbered(2));
      other.join();
      assertThat(SaveFolder.at(folder).read("s").status()).isEqualTo(Status.WHOLE);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../up", "/root", "a\\b", "C:", "..", ".hidden", "CON", "nul.txt", "end.", "a+b %41",
        "冒険 🐉", "a\0b", "s.json"
      })
  void nameStaysAName(String slot) throws IOException {
    SaveFolder saves = SaveFolder.at(folder.resolve("saves"));

    saves.write(slot, numbered(1));

    assertThat(saves.slots()).containsExactly(slot);
    assertThat(filesIn(folder)).containsExactly("saves");
    assertThat(filesIn(saves.path()).get(0)).matches("(?!CON|nul)[\\w%][\\w%. ]*\\.json");
  }

  @Test
  void nameThatNoFileCanHaveIsRefused() {
    for (String slot : List.of("", "x".repeat(201), "\uD83D")) {
      assertThrows(IllegalArgumentException.class, () -> SaveFolder.at(folder).read(slot));
    }
  }

  @Test
  void eachSystemHasItsUsualFolder() {
    assertThat(usual("Linux", Map.of("XDG_DATA_HOME", "relative")))
        .isEqualTo(folder.resolve(".local/share"));
    assertThat(usual("Linux", Map.of("XDG_DATA_HOME", folder + "/data")))
        .isEqualTo(folder.resolve("data"));
    assertThat(usual("Mac OS X", Map.of()))
        .isEqualTo(folder.resolve("Library/Application Support"));
    assertThat(usual("Windows 11", Map.of("APPDATA", folder + "/app")))
        .isEqualTo(folder.resolve("app"));
  }

  /** The slot has the save numbered 2, and 1 as its previous copy. */
  private static SaveFolder savedTwice(Path path, String slot) {
    SaveFolder saves = SaveFolder.at(path);
    saves.write(slot, numbered(1));
    saves.write(slot, numbered(2));
    return saves;
  }

  private SaveFolder heldBy(Gate gate) {
    Disk slow =
        new Disk() {
          @Override
          void force(Path folder) {
            gate.pass();
          }
        };
    return new SaveFolder(folder, slow);
  }

  private Object usual(String system, Map<String, String> environment) {
    return UsualFolder.of(
        Map.of("os.name", system, "user.home", folder.toString())::get, environment::get);
  }

  private static List<String> filesIn(Path path) throws IOException {
    return new Disk().list(path);
  }

  /** Fails one operation, or all from that one on. A file that it fails to make is half written. */
  private static final class FailingDisk extends Disk {
    private final boolean forGood;
    private int left;
    boolean failedToRead;

    FailingDisk(int operationsFirst, boolean forGood) {
      this.left = operationsFirst;
      this.forGood = forGood;
    }

    private void count() throws IOException {
      if (left-- == 0 || (forGood && left < 0)) {
        throw new IOException("No space left on device");
      }
    }

    @Override
    byte[] read(Path file) throws IOException {
      failedToRead = left == 0;
      count();
      return super.read(file);
    }

    @Override
    List<String> list(Path folder) throws IOException {
      count();
      return super.list(folder);
    }

    @Override
    void makeFolder(Path folder) throws IOException {
      count();
      super.makeFolder(folder);
    }

    @Override
    void create(Path file, byte[] bytes) throws IOException {
      Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
      count();
      Files.write(file, bytes);
    }

    @Override
    void move(Path from, Path to) throws IOException {
      count();
      super.move(from, to);
    }

    @Override
    void delete(Path file) throws IOException {
      count();
      super.delete(file);
    }
  }
}
