package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** What a reader must know about the build as a whole. */
public interface Surroundings {
  /** Where the registry goes, if that is known yet and there is to be one. */
  Optional<RegistryLocation> home();

  /** Whether this module is a library of scenes. */
  boolean isLibrary();

  /** Whether a class is compiled, with its binding, by another build. */
  boolean isExternal(TypeElement type);

  /** Whether this is the simple or the canonical name of some scene's navigator. */
  boolean isNavigator(String name);

  /** The navigator or registry that this simple name must mean, though it is yet to be written. */
  Optional<ClassName> promised(String simpleName);

  /** Whether the game has a resource at this path. */
  boolean hasResource(String path);
}
