package dev.sceneflow.processor.read;

import dev.sceneflow.processor.spec.Home;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** What a reader must know about the build as a whole. */
public interface Surroundings {
  /** Where the registry goes, if that is known yet and there is to be one. */
  Optional<Home> home();

  /** Whether this module is a library of scenes. */
  boolean isLibrary();

  /** Whether a class is compiled, with its binding, by another build. */
  boolean isExternal(TypeElement type);

  /** Whether this is the simple or the canonical name of some scene's navigator. */
  boolean isNavigator(String name);

  /** Whether the game has a resource at this path. */
  boolean hasResource(String path);
}
