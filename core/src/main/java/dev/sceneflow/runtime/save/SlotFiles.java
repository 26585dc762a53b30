package dev.sceneflow.runtime.save;

import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.save.JsonSnapshot;
import dev.sceneflow.runtime.save.SaveSlot.Status;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of one slot. A whole save is only ever replaced by moving another over it. */
final class SlotFiles {
  private static final Pattern COPY = Pattern.compile("(.+)\\.json(\\.previous)?");

  /** By then, no other process can be about to move it. */
  private static final Duration ABANDONED = Duration.ofMinutes(10);

  private final Path folder;
  private final Disk disk;
  private final Map<Path, Integer> refused;
  private final Path latest;
  private final Path previous;

  /** Keeps what a write found damaged or newer, which someone may yet mend or read. */
  private final Path unreadable;

  private final Pattern temporary;
  private final List<Path> ownTemporaries = new ArrayList<>();
  private @Nullable IOException readFailure;
  private boolean movedAside;

  SlotFiles(Path folder, String slot, Disk disk, Map<Path, Integer> refused) {
    this.refused = refused;
    String name = FileNames.of(slot) + ".json";
    this.folder = folder;
    this.disk = disk;
    latest = folder.resolve(name);
    previous = folder.resolve(name + ".previous");
    unreadable = folder.resolve(name + ".unreadable");
    temporary = Pattern.compile(Pattern.quote(name) + "\\.[0-9a-f]+\\.tmp");
  }

  static List<String> slotsIn(Path folder, Disk disk) {
    Set<String> slots = new TreeSet<>();
    try {
      for (String file : disk.list(folder)) {
        Matcher copy = COPY.matcher(file);
        if (copy.matches()) {
          FileNames.nameOf(copy.group(1)).ifPresent(slots::add);
        }
      }
    } catch (IOException e) {
      throw failure("list " + folder, e, "");
    }
    return List.copyOf(slots);
  }

  /** {@code check} throws if the game cannot use a snapshot. */
  SaveSlot read(Consumer<Snapshot> check) {
    SaveSlot first = read(latest, check);
    if (first.status() == Status.WHOLE || first.status() == Status.NEWER) {
      return first;
    }
    SaveSlot second = read(previous, check);
    if (second.status() != Status.WHOLE) {
      return first.status() == Status.MISSING ? second : first;
    }
    String problem = first.problem().orElse(latest + " is missing.");
    Log.warning(problem + " The previous copy is used.");
    return new SaveSlot(
        Status.PREVIOUS, second.snapshot().orElseThrow(), second.savedAt().orElseThrow(), problem);
  }

  void write(Snapshot snapshot) {
    try {
      disk.makeFolder(folder);
      if (snapshot.scenes().isEmpty()) {
        requireNoPlaceToLose();
      }
      deleteAbandoned();
      // All that needs room comes first, so a full disk changes nothing.
      Path fresh = createTemporary(snapshot.toBytes());
      keepLatest();
      disk.move(fresh, latest);
      disk.force(folder);
    } catch (IOException e) {
      try {
        for (Path file : ownTemporaries) {
          disk.delete(file);
        }
      } catch (IOException another) {
        e.addSuppressed(another);
      }
      String kept = movedAside ? "now in " + unreadable : "still there";
      throw failure("write " + latest, e, " What was saved before is " + kept + ".");
    }
  }

  void delete() {
    try {
      deleteAbandoned();
      // The latest goes last, or a failure would bring an older save back.
      for (Path file : List.of(unreadable, previous, latest)) {
        disk.delete(file);
      }
    } catch (IOException e) {
      throw failure("delete " + latest, e, "");
    }
  }

  private SaveSlot read(Path file, Consumer<Snapshot> check) {
    try {
      byte[] bytes = disk.read(file);
      Snapshot snapshot = JsonSnapshot.parse(bytes, file.toString());
      try {
        check.accept(snapshot);
      } catch (SaveException e) {
        refused.put(file, Arrays.hashCode(bytes));
        throw e;
      }
      return new SaveSlot(Status.WHOLE, snapshot, disk.timeOf(file), null);
    } catch (NoSuchFileException e) {
      return new SaveSlot(Status.MISSING, null, null, null);
    } catch (IOException e) {
      readFailure = e;
      return new SaveSlot(Status.DAMAGED, null, null, failure("read " + file, e, "").getMessage());
    } catch (SaveException e) {
      return new SaveSlot(
          e.isFromNewerGame() ? Status.NEWER : Status.DAMAGED, null, null, e.getMessage());
    }
  }

  /** A game that saves whenever it is closed would otherwise lose the save at its title. */
  private void requireNoPlaceToLose() {
    SaveSlot saved = read(snapshot -> {});
    if (readFailure != null) {
      throw failure(
          "write " + latest,
          readFailure,
          " The old save cannot be read, and may have scenes where this one has none. Try again, or delete the slot first.");
    }
    if (saved.status() == Status.NEWER
        || saved.snapshot().filter(old -> !old.scenes().isEmpty()).isPresent()) {
      throw new SaveException(
          "Cannot write "
              + latest
              + ": the snapshot has no scene to continue at, and would replace a save that has one or is a newer game's. Write only if scenes() is not empty, or delete the slot first.",
          null);
    }
  }

  /** What can be copied is not moved, so that the slot reads the same until the new save is in. */
  private void keepLatest() throws IOException {
    byte[] bytes;
    try {
      bytes = disk.read(latest);
    } catch (NoSuchFileException firstSave) {
      return;
    } catch (IOException badSector) {
      // It must not fail each write from now on.
      moveAside();
      return;
    }
    if (bytes.length > JsonSnapshot.MAX_BYTES) {
      moveAside();
    } else {
      disk.move(createTemporary(bytes), isWhole(bytes) ? previous : unreadable);
    }
  }

  private void moveAside() throws IOException {
    disk.move(latest, unreadable);
    movedAside = true;
  }

  private boolean isWhole(byte[] latestBytes) {
    try {
      JsonSnapshot.parse(latestBytes, latest.toString());
    } catch (SaveException damagedOrNewer) {
      return false;
    }
    return !Objects.equals(refused.get(latest), Arrays.hashCode(latestBytes));
  }

  /** Its name is new each time, since another process may be writing the same slot. */
  private Path createTemporary(byte[] bytes) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path file = folder.resolve(latest.getFileName() + "." + unique + ".tmp");
    ownTemporaries.add(file);
    disk.create(file, bytes);
    return file;
  }

  private void deleteAbandoned() throws IOException {
    for (String name : disk.list(folder)) {
      if (temporary.matcher(name).matches() && disk.isOlder(folder.resolve(name), ABANDONED)) {
        disk.delete(folder.resolve(name));
      }
    }
  }

  private static SaveException failure(String action, IOException cause, String comfort) {
    return new SaveException("Cannot " + action + ": " + reason(cause) + "." + comfort, cause);
  }

  private static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied. Make the folder and its files writable";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return failure.getMessage() + " is a file, where a folder should be";
    }
    if (failure instanceof FileSystemException named) {
      return Objects.toString(named.getReason(), named.toString());
    }
    return Objects.toString(failure.getMessage(), failure.toString());
  }
}
