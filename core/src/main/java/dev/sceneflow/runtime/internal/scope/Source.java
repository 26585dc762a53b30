package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.model.internal.ByteStreams;
import dev.sceneflow.runtime.spi.Binding;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where an asset's bytes come from. */
public sealed interface Source {
  /** Why a folder cannot be read. */
  String FOLDER = "it is a folder. Name a file in it";

  /** The name for messages. */
  String name();

  /** Where {@code owner} finds it. Sources at equal places share one asset. */
  Object place(Binding<?> owner);

  /** Reads it whole. */
  byte[] read(Binding<?> owner) throws IOException;

  /** A resource, with or without a leading slash. */
  static Source resource(String path) {
    return new Resource(path.replace('\\', '/').replaceFirst("^/+", ""));
  }

  static Source file(Path path) {
    return new File(path.toAbsolutePath().normalize());
  }

  /** A resource on the class path or in the owner's module. */
  record Resource(String name) implements Source {
    /** Two modules may each have a resource of one name. */
    @Override
    public Object place(Binding<?> owner) {
      URL url = owner.resource(name);
      // As text, since comparing URLs looks up their hosts.
      return url == null ? this : url.toExternalForm();
    }

    @Override
    public byte[] read(Binding<?> owner) throws IOException {
      URL url = owner.resource(name);
      if (url == null) {
        throw new FileNotFoundException(
            "it is not on the class path. Put it at src/main/resources/"
                + name
                + ", in that letter case");
      }
      if (isFolder(url)) {
        throw new FileNotFoundException(FOLDER);
      }
      try (InputStream in = url.openStream()) {
        return ByteStreams.readAtMost(in, Integer.MAX_VALUE);
      }
    }

    /** A folder would read as a list of its files, or in a jar as nothing. */
    @SuppressWarnings("JdkObsolete") // Android has no decode() that takes a Charset.
    private static boolean isFolder(URL url) throws IOException {
      if (url.getProtocol().equals("file")) {
        // URLDecoder is for forms, in which a plus is a space.
        return new java.io.File(URLDecoder.decode(url.getPath().replace("+", "%2B"), "UTF-8"))
            .isDirectory();
      }
      return url.openConnection() instanceof JarURLConnection jar
          && jar.getJarEntry().isDirectory();
    }
  }

  /** A file, by its absolute path. */
  record File(Path path) implements Source {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public Object place(Binding<?> owner) {
      return path;
    }

    @Override
    public byte[] read(Binding<?> owner) throws IOException {
      if (!Files.isRegularFile(path)) {
        throw new FileNotFoundException(Files.isDirectory(path) ? FOLDER : "there is no such file");
      }
      return Files.readAllBytes(path);
    }
  }
}
