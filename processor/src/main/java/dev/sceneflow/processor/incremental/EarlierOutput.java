package dev.sceneflow.processor.incremental;

import dev.sceneflow.processor.compiler.CompilerEnv;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** What earlier compiles left in the output folders. */
public final class EarlierOutput {
  final BuildIndex index;
  private final @Nullable Path classes;
  private final @Nullable Path sources;

  public EarlierOutput(CompilerEnv env) {
    index = BuildIndex.read(env.filer(), StandardLocation.CLASS_OUTPUT);
    classes = env.classOutput().orElse(null);
    sources = env.sourceOutput().orElse(null);
  }

  public boolean hasScenes() {
    return !index.classes().isEmpty();
  }

  /** Whether an earlier build into these folders compiled or generated this top-level type. */
  boolean holds(String type) {
    return filesOf(type).stream().anyMatch(Files::exists);
  }

  /** Deletes what an earlier build generated for a top-level type that is no longer wanted. */
  public void deleteGenerated(String type) throws IOException {
    for (Path file : filesOf(type)) {
      Files.deleteIfExists(file);
    }
  }

  private List<Path> filesOf(String type) {
    String path = type.replace('.', '/');
    List<Path> files = new ArrayList<>();
    try {
      if (sources != null) {
        files.add(sources.resolve(path + ".java"));
      }
      if (classes != null) {
        for (String nested : List.of("", "$1", "$Services", "$FakeServices")) {
          files.add(classes.resolve(path + nested + ".class"));
        }
      }
    } catch (InvalidPathException unrepresentable) {
      return List.of();
    }
    return files;
  }

  /**
   * Whether every class that earlier builds left here is one of these top-level types, or inside
   * one.
   */
  boolean holdsOnly(Set<String> types) {
    if (classes == null || !Files.isDirectory(classes)) {
      return true;
    }
    Path root = classes;
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
          .allMatch(name -> isWithin(name.substring(0, name.lastIndexOf('.')), types));
    } catch (IOException | UncheckedIOException unreadable) {
      return false;
    }
  }

  private static boolean isWithin(String binaryName, Set<String> types) {
    for (int end = binaryName.length(); end > 0; end = binaryName.lastIndexOf('$', end - 1)) {
      if (types.contains(binaryName.substring(0, end))) {
        return true;
      }
    }
    return false;
  }
}
