package dev.sceneflow.builds;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A local Maven repository that holds this build's SceneFlow, so that none is installed in the
 * user's. Every other group is a link to the user's, so that nothing is downloaded twice.
 */
final class Repository {
  static final List<String> MODULES =
      List.of(
          "annotations",
          "model",
          "core",
          "testing",
          "devtools",
          "runtime",
          "gdx",
          "processor",
          "archetype");

  private static final Supplier<Path> PATH = Suppliers.memoize(Repository::create);

  private Repository() {}

  static Path path() {
    return PATH.get();
  }

  /** A new local repository, like that of a machine that has never seen SceneFlow. */
  static Path withoutSceneFlow() throws IOException {
    Path empty = Files.createTempDirectory(Checkout.TARGET, "repository");
    Files.createDirectories(empty.resolve("dev/sceneflow"));
    linkOtherGroups(empty);
    return empty;
  }

  private static Path create() {
    Path own = Checkout.TARGET.resolve("repository");
    try {
      install(own, Checkout.ROOT.resolve("pom.xml"), "parent", "pom");
      for (String module : MODULES) {
        install(own, Checkout.ROOT.resolve(module).resolve("pom.xml"), module, "pom");
        install(own, Checkout.jar(Checkout.ROOT, module), module, "jar");
      }
      linkOtherGroups(own);
      return own;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void install(Path repository, Path file, String module, String extension)
      throws IOException {
    String artifact = "sceneflow-" + module;
    Path folder = repository.resolve("dev/sceneflow").resolve(artifact).resolve(Checkout.version());
    String name = artifact + "-" + Checkout.version() + "." + extension;
    Files.copy(file, Files.createDirectories(folder).resolve(name), REPLACE_EXISTING);
  }

  private static void linkOtherGroups(Path repository) throws IOException {
    Path users = Path.of(System.getProperty("outer.repository"));
    linkMissing(users, repository);
    linkMissing(users.resolve("dev"), repository.resolve("dev"));
  }

  private static void linkMissing(Path from, Path into) throws IOException {
    try (Stream<Path> groups = Files.list(from)) {
      for (Path group : groups.toList()) {
        Path link = into.resolve(group.getFileName());
        if (!Files.exists(link, NOFOLLOW_LINKS)) {
          Files.createSymbolicLink(link, group);
        }
      }
    } catch (FileSystemException noLinks) {
      // There is nothing to link to, or Windows does not allow it. Maven downloads instead.
    }
  }
}
