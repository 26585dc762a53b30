package dev.sceneflow.runtime.save;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.internal.ByteStreams;
import dev.sceneflow.runtime.internal.save.JsonSnapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Each thing that a save folder does to files. Tests make them fail. */
class Disk {
  /** Stops just past the size that a save may have. */
  byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return ByteStreams.readAtMost(in, JsonSnapshot.MAX_BYTES + 1);
    }
  }

  Instant timeOf(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toInstant();
  }

  /** True too if another process has just moved it. */
  boolean isOlder(Path file, Duration age) {
    return file.toFile().lastModified() < System.currentTimeMillis() - age.toMillis();
  }

  /** The names of the folder's files, if there is such a folder. */
  List<String> list(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      files.forEach(file -> names.add(String.valueOf(file.getFileName())));
    } catch (NoSuchFileException nothingSavedYet) {
      return List.of();
    } catch (DirectoryIteratorException e) {
      throw requireNonNull(e.getCause());
    }
    return names;
  }

  void makeFolder(Path folder) throws IOException {
    // It may be a link to a folder, which createDirectories refuses.
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  /** Makes a new file, and forces it to the disk. */
  void create(Path file, byte[] bytes) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
        channel.write(rest);
      }
      channel.force(true);
    }
  }

  void move(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  void delete(Path file) throws IOException {
    Files.deleteIfExists(file);
  }

  /** Forces the folder's names to the disk, so that a move outlasts a power cut. */
  void force(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder. At worst a power cut brings back the save before.
    }
  }
}
