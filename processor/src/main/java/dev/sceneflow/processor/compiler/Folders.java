package dev.sceneflow.processor.compiler;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The compiler's output folders, where they are on disk. */
public final class Folders {
  private final @Nullable Path classes;
  private final @Nullable Path sources;

  /** Asks {@code filer}, which names no folder but tells where a file would go. */
  public Folders(Filer filer) {
    classes = probe(filer, StandardLocation.CLASS_OUTPUT);
    sources = probe(filer, StandardLocation.SOURCE_OUTPUT);
  }

  private static @Nullable Path probe(Filer filer, StandardLocation location) {
    String name = "sceneflow.probe";
    FileObject file;
    try {
      file = filer.getResource(location, "", name);
    } catch (IOException missing) {
      // ecj reads only what exists, but creates nothing until it is opened.
      try {
        file = filer.createResource(location, "", name);
      } catch (IOException unwritable) {
        return null;
      }
    }
    return pathOf(file).map(Path::getParent).orElse(null);
  }

  /** Where a file is, unless it is in memory or in a jar. */
  public static Optional<Path> pathOf(FileObject file) {
    URI uri = file.toUri();
    return "file".equals(uri.getScheme()) && !uri.isOpaque()
        ? Optional.of(Path.of(uri).normalize())
        : Optional.empty();
  }

  /** Where class files go. */
  public Optional<Path> classes() {
    return Optional.ofNullable(classes);
  }

  /** Where generated sources go. */
  public Optional<Path> sources() {
    return Optional.ofNullable(sources);
  }

  /** Whether an earlier build into these folders compiled or generated this top-level type. */
  public boolean hold(String type) {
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
        files.add(classes.resolve(path + ".class"));
        files.add(classes.resolve(path + "$1.class"));
        files.add(classes.resolve(path + "$Services.class"));
        files.add(classes.resolve(path + "$FakeServices.class"));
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
  public boolean holdOnly(Set<String> types) {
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
