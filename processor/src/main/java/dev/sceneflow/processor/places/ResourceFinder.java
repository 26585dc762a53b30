package dev.sceneflow.processor.places;

import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.processor.compiler.Folders;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Finds a game's resources while it compiles, preferring what the user edits to the build's copy.
 */
public final class ResourceFinder {
  private final Filer filer;
  private final Folders folders;
  private final @Nullable String option;

  /** Looks where {@code filer} can, or only in the folders of {@code -Asceneflow.resources}. */
  public ResourceFinder(Filer filer, Folders folders, @Nullable String option) {
    this.filer = filer;
    this.folders = folders;
    this.option = option;
  }

  /** The file or folder at this path from the class path's root. */
  public Optional<Path> find(String resource) {
    String path = SourceFolders.normalize(resource);
    if (option != null) {
      return Stream.of(option.split(Pattern.quote(File.pathSeparator)))
          .flatMap(root -> SourceFolders.existing(Path.of("").toAbsolutePath(), root).stream())
          .flatMap(root -> SourceFolders.existing(root.normalize(), path).stream())
          .findFirst();
    }
    // The output need not hold the resource: Gradle keeps resources apart from classes.
    Optional<Path> output = folders.classes();
    return output
        .flatMap(root -> SourceFolders.behind(root, path))
        .or(() -> locate(StandardLocation.SOURCE_PATH, path).filter(Files::exists))
        .or(() -> output.flatMap(root -> SourceFolders.existing(root, path)))
        .or(() -> locate(StandardLocation.CLASS_PATH, path).filter(Files::exists));
  }

  /** Where {@link #find} looks, and what to do if that is the wrong place. */
  String advice() {
    return option != null
        ? "It was looked for in " + option + ", as -Asceneflow.resources says."
        : "Put it in src/main/resources, or name the folder that holds it with -Asceneflow.resources=DIR.";
  }

  private Optional<Path> locate(StandardLocation location, String path) {
    try {
      URI uri = filer.getResource(location, "", path).toUri();
      return "file".equals(uri.getScheme()) ? Optional.of(Path.of(uri)) : Optional.empty();
    } catch (IOException | RuntimeException notThere) {
      // Compilers differ in what they throw for a location that is not set, or for a folder.
      return Optional.empty();
    }
  }
}
