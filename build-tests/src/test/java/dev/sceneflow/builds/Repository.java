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
          "processor",
          "archetype");

  private static final Supplier<Path> PATH = Suppliers.memoize(Repository::create);

  private Repository() {}

  static Path path() {
    return PATH.get();
  }

  private static Path create() {
    Path users = Path.of(System.getProperty("outer.repository"));
    Path own = Checkout.TARGET.resolve("repository");
    try {
      install(own, Checkout.ROOT.resolve("pom.xml"), "parent", "pom");
      for (String module : MODULES) {
        install(own, Checkout.ROOT.resolve(module).resolve("pom.xml"), module, "pom");
        install(own, Checkout.jar(Checkout.ROOT, module), module, "jar");
      }
      linkMissing(users, own);
      linkMissing(users.resolve("dev"), own.resolve("dev"));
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
