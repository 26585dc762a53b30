package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The names of what is generated beside a user's class. A nested class goes by its simple name. */
public final class Generated {
  /** The constant of a binding that keeps the arguments' names, which class files may lose. */
  public static final String ARGUMENT_NAMES = "ARGUMENT_NAMES";

  /** The constant of a library's index that lists the scenes which no transition need lead to. */
  public static final String LIBRARY_SCENES = "SCENES";

  /** The index's simple name in a library's own packages. */
  public static final String LIBRARY_INDEX = "SceneLibrary_Index";

  /** The package where the indexes of all libraries on the class path meet. */
  public static final String LIBRARY_PACKAGE = "dev.sceneflow.libraries";

  private static final Set<String> OBJECT_METHODS =
      Set.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  private Generated() {}

  public static ClassName navigator(ClassName scene) {
    return beside(scene, "Navigator");
  }

  public static ClassName binding(ClassName type) {
    return beside(type, "_Binding");
  }

  public static ClassName definitions(ClassName scene) {
    return beside(scene, "Definition");
  }

  public static ClassName accessor(ClassName base) {
    return ClassName.get(base.packageName(), String.join("_", base.simpleNames()) + "_Access");
  }

  /** A class's name as one word, such as {@code GameUiMenu} for {@code game.ui.Menu}. */
  public static String qualifiedWord(String canonicalName) {
    return Stream.of(canonicalName.split("\\."))
        .map(Generated::capitalized)
        .collect(Collectors.joining());
  }

  public static String capitalized(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  /** Whether an interface can declare a method of this name. */
  public static boolean isMethodName(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !OBJECT_METHODS.contains(name);
  }

  private static ClassName beside(ClassName type, String suffix) {
    return ClassName.get(type.packageName(), type.simpleName() + suffix);
  }
}
