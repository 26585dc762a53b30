package dev.sceneflow.model.definition;

import dev.sceneflow.model.json.Faults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;

/**
 * A way to keep places in files. The compiler and the running game read them through this alone.
 */
public interface PlaceFormat {
  /** SceneFlow's own, which {@code definition.schema.json} describes. */
  PlaceFormat JSON = new JsonPlaceFormat();

  /**
   * The name of the place that a file of this name holds. Empty for any other file in the folder.
   */
  Optional<String> placeIn(String fileName);

  /**
   * Reads a place. If that adds to {@code faults}, the result is only good for more checks.
   *
   * @param resource the path of its file from the class path's root
   */
  DefinitionFile read(String resource, Resources resources, Faults faults) throws IOException;

  /** Opens a place's file, and those that it refers to. */
  interface Resources {
    InputStream open(String resource) throws IOException;

    /** The files on the disk, given that {@code file} is the resource at the path {@code known}. */
    static Resources around(Path file, String known) {
      return resource -> Files.newInputStream(beside(file, known, resource));
    }

    /** Where {@link #around} looks for a resource. */
    static Path beside(Path file, String known, String resource) {
      return resource.equals(known)
          ? file
          : file.resolve(Paths.get(known).relativize(Paths.get(resource))).normalize();
    }
  }
}
