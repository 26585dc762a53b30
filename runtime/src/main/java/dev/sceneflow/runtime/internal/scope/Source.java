package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.spi.Binding;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where an asset's bytes come from. Equal sources share one asset. */
public sealed interface Source {
  /** The name for messages. */
  String name();

  /** Reads it whole. */
  byte[] read(Binding<?> owner) throws IOException;

  /** A resource, with or without a leading slash. */
  static Source resource(String path) {
    return new Resource(path.replace('\\', '/').replaceFirst("^/+", ""));
  }

  /** A file. */
  static Source file(Path path) {
    return new File(path.toAbsolutePath().normalize());
  }

  /** A resource on the class path or in the owner's module. */
  record Resource(String name) implements Source {
    @Override
    public byte[] read(Binding<?> owner) throws IOException {
      URL url = owner.resource(name);
      if (url == null) {
        throw new FileNotFoundException(
            "it is not on the class path. Put it at src/main/resources/"
                + name
                + ", in that letter case");
      }
      try (InputStream in = url.openStream()) {
        return in.readAllBytes();
      }
    }
  }

  /** A file, by its absolute path. */
  record File(Path path) implements Source {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public byte[] read(Binding<?> owner) throws IOException {
      if (!Files.isRegularFile(path)) {
        throw new FileNotFoundException("there is no such file");
      }
      return Files.readAllBytes(path);
    }
  }
}
