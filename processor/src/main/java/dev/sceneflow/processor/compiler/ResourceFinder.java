package dev.sceneflow.processor.compiler;

import dev.sceneflow.model.definition.SourceFolders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Finds a game's resources while it compiles, preferring what the user edits to the build's copy.
 */
public final class ResourceFinder {
  private final CompilerEnv env;
  private final @Nullable Path option;

  /** Looks where the compiler can, or only in the folders of {@code -Asceneflow.resources}. */
  public ResourceFinder(CompilerEnv env, @Nullable Path option) {
    this.env = env;
    this.option = option;
  }

  /** The file or folder at this path from the class path's root. */
  public Optional<Path> find(String resource) {
    String path = SourceFolders.normalize(resource);
    if (option != null) {
      return Stream.of(option.toString().split(Pattern.quote(File.pathSeparator)))
          .flatMap(root -> SourceFolders.existing(Path.of("").toAbsolutePath(), root).stream())
          .flatMap(root -> SourceFolders.existing(root.normalize(), path).stream())
          .findFirst();
    }
    // The output need not hold the resource: Gradle keeps resources apart from classes.
    Optional<Path> output = env.classOutput();
    return output
        .flatMap(root -> SourceFolders.behind(root, path))
        .or(() -> locate(StandardLocation.SOURCE_PATH, path))
        .or(() -> output.flatMap(root -> SourceFolders.existing(root, path)))
        .or(() -> locate(StandardLocation.CLASS_PATH, path));
  }

  /** Where {@link #find} looks, and what to do if that is the wrong place. */
  public String advice() {
    return option != null
        ? "It was looked for in " + option + ", as -Asceneflow.resources says."
        : "Put it in src/main/resources, or name the folder that holds it with -Asceneflow.resources=DIR.";
  }

  private Optional<Path> locate(StandardLocation location, String path) {
    try {
      return CompilerEnv.pathOf(env.filer().getResource(location, "", path)).filter(Files::exists);
    } catch (IOException | RuntimeException notThere) {
      // Compilers differ in what they throw for a location that is not set, or for a folder.
      return Optional.empty();
    }
  }
}
