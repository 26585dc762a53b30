package dev.sceneflow.runtime.devtools.reload;

import dev.sceneflow.model.definition.SourceFolders;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The file that the user edits, of which the class path usually has only a copy. */
final class SourceFile {
  private static final String JAR_ENTRY = "!/";

  private final Path path;
  private @Nullable Stamp seen;
  private @Nullable Stamp taken;

  SourceFile(Path path) {
    this.path = path;
  }

  /** The original of a resource, or else the resource itself if it is a plain file. */
  static Optional<Path> find(URL url, String resource, Path workingFolder) {
    try {
      if (url.getProtocol().equals("file")) {
        Path copy = Path.of(url.toURI());
        Path output = copy.resolve("../".repeat(Path.of(resource).getNameCount()));
        return SourceFolders.behind(output, resource).or(() -> Optional.of(copy));
      }
      int entry = url.getPath().indexOf(JAR_ENTRY);
      if (url.getPath().startsWith("file:") && entry > 0) {
        Path jar = Path.of(new URI(url.getPath().substring(0, entry)));
        return SourceFolders.behind(jar, resource)
            .or(() -> SourceFolders.within(workingFolder.toAbsolutePath(), resource));
      }
      return Optional.empty();
    } catch (URISyntaxException | IllegalArgumentException notAPath) {
      return Optional.empty();
    }
  }

  Path path() {
    return path;
  }

  /** Whether it is as it was when last asked. An editor may empty or move a file as it saves it. */
  boolean isSettled() {
    Stamp before = seen;
    seen = stamp();
    return seen.equals(before);
  }

  /** Whether it has changed since this last returned true. */
  boolean takeChange() {
    Stamp before = taken;
    taken = stamp();
    return !taken.equals(before);
  }

  private Stamp stamp() {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return new Stamp(file.lastModifiedTime(), file.size());
    } catch (IOException missing) {
      return new Stamp(FileTime.fromMillis(0), -1);
    }
  }

  private record Stamp(FileTime modified, long size) {}
}
