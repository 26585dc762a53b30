package dev.sceneflow.runtime.save;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A folder of saves, each in a slot that has a name. A write that fails or is cut short, at any
 * moment, keeps the save that was there.
 *
 * <p>Any thread may use it, and what is asked of one {@code SaveFolder} happens in the order asked.
 * A slot's name is any text of 1 to 20 characters, or up to 200 if they are ASCII letters, digits
 * and spaces. Another is an {@link IllegalArgumentException}.
 */
public final class SaveFolder {
  private final Path path;
  private final Disk disk;

  /** The hashes of files that have the format, but that a game's check has refused. */
  private final Map<Path, Integer> refused = new ConcurrentHashMap<>();

  /** Does all the work, where no interrupt of a caller can reach it. */
  private final Executor worker = oneThread("sceneflow-saves");

  /** Runs what follows a background write, which may well wait for the worker. */
  private final Executor afterWrite = oneThread("sceneflow-after-save");

  SaveFolder(Path path, Disk disk) {
    this.path = path.toAbsolutePath().normalize();
    this.disk = disk;
  }

  /** The folder at this path, which the first write makes if need be. */
  public static SaveFolder at(Path path) {
    return new SaveFolder(path, new Disk());
  }

  /**
   * The folder of this name where Windows, macOS or Linux keeps a user's data. On Android, pass the
   * app's own folder to {@link #at}.
   */
  public static SaveFolder forGame(String name) {
    return at(UsualFolder.of(System::getProperty, System::getenv).resolve(FileNames.of(name)));
  }

  /** Where it is. */
  public Path path() {
    return path;
  }

  /**
   * Writes {@code <slot>.json}, and returns once that is on the disk. The save before is kept as
   * the previous copy.
   *
   * @throws SaveException if the disk is full or the folder read-only, or if the snapshot has no
   *     scene and the save that it would replace has one, is newer or cannot be read
   */
  public void write(String slot, Snapshot snapshot) {
    await(writing(slot, snapshot));
  }

  /**
   * Like {@link #write}, but returns at once. A failure is logged, and also fails the future. These
   * futures complete in turn on one thread, so what is chained to one must not wait for a later
   * one.
   */
  public CompletableFuture<Void> writeInBackground(String slot, Snapshot snapshot) {
    return CompletableFuture.supplyAsync(writing(slot, snapshot), worker)
        .whenCompleteAsync(
            (written, failure) -> {
              if (failure != null) {
                Log.error("A save was not written.", requireNonNull(failure.getCause()));
              }
            },
            afterWrite);
  }

  /** Reads a slot, or its previous copy if it is damaged. No state of the files makes it throw. */
  public SaveSlot read(String slot) {
    SlotFiles files = filesOf(slot);
    return await(() -> files.read(snapshot -> {}));
  }

  /**
   * Like {@link #read(String)}, but also {@linkplain Snapshots#check checks} each value, so a
   * snapshot that it gives can be restored if it has scenes. This folder's next write sets aside a
   * file that fails this. Only this tells that a newer game saved something that this one does not
   * have.
   */
  public SaveSlot read(String slot, Snapshots game) {
    SlotFiles files = filesOf(slot);
    Consumer<Snapshot> check = game::check;
    return await(() -> files.read(check));
  }

  /** The slots that have a save or a previous copy, in order of name. */
  public List<String> slots() {
    return await(() -> SlotFiles.slotsIn(path, disk));
  }

  /** Deletes a slot with all its copies, if there is one. */
  public void delete(String slot) {
    SlotFiles files = filesOf(slot);
    await(
        () -> {
          files.delete();
          return null;
        });
  }

  private Supplier<Void> writing(String slot, Snapshot snapshot) {
    SlotFiles files = filesOf(slot);
    requireNonNull(snapshot);
    return () -> {
      files.write(snapshot);
      return null;
    };
  }

  private SlotFiles filesOf(String slot) {
    return new SlotFiles(path, slot, disk, refused);
  }

  private <T> T await(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, worker).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof SaveException failure) {
        throw new SaveException(requireNonNull(failure.getMessage()), failure.getCause());
      }
      throw e;
    }
  }

  /** It is no daemon, so a game that ends waits for its last write. */
  private static Executor oneThread(String name) {
    ThreadFactory factory =
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(false);
          return thread;
        };
    return new ThreadPoolExecutor(
        0, 1, 50, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), factory);
  }
}
