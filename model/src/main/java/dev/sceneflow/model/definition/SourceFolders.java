package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the resource that the user edits, given where the build put its copy. */
public final class SourceFolders {
  /** kapt's build/tmp/kapt3/classes/main lies deepest in its module. */
  private static final int MAX_OUTPUT_DEPTH = 5;

  private SourceFolders() {}

  /** A folder as a class loader wants it: {@code "/maps/world/"} becomes {@code "maps/world"}. */
  public static String normalize(String folder) {
    return Stream.of(folder.split("[/\\\\]"))
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .collect(Collectors.joining("/"));
  }

  /**
   * The original of a file or folder, in the module that {@code output} was built from.
   *
   * @param output a class path entry, such as {@code target/classes} or {@code build/libs/game.jar}
   * @param resource a path from the class path's root
   */
  public static Optional<Path> behind(Path output, String resource) {
    Path module = output.toAbsolutePath().normalize();
    String last = String.valueOf(module.getFileName());
    String sourceSet = last.equals("test") || last.equals("test-classes") ? "test" : "main";
    for (int depth = 0; depth < MAX_OUTPUT_DEPTH && module.getParent() != null; depth++) {
      module = module.getParent();
      Path sources = module.resolve("src").resolve(sourceSet);
      if (Files.isDirectory(sources)) {
        // This is the module. A parent's resource of the same name would be another file.
        return existing(sources.resolve("resources"), resource);
      }
    }
    return Optional.empty();
  }

  /** The original in {@code project}, or else in the only one of its modules that has it. */
  public static Optional<Path> within(Path project, String resource) {
    Optional<Path> own = inModule(project, resource);
    if (own.isPresent()) {
      return own;
    }
    try (Stream<Path> modules = Files.list(project)) {
      List<Path> found =
          modules.flatMap(module -> inModule(module, resource).stream()).collect(toImmutableList());
      return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    } catch (IOException | UncheckedIOException unreadable) {
      return Optional.empty();
    }
  }

  /** The file or folder at this path from {@code root}, if there is one. */
  public static Optional<Path> existing(Path root, String resource) {
    try {
      return Optional.of(root.resolve(resource)).filter(Files::exists);
    } catch (InvalidPathException impossibleHere) {
      return Optional.empty();
    }
  }

  private static Optional<Path> inModule(Path module, String resource) {
    return existing(module.resolve("src/main/resources"), resource);
  }
}
