package dev.sceneflow.processor.incremental;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Tells apart the classes of this compile, of earlier ones into its folder, and of other builds.
 */
public final class ClassOrigins {
  private final CompilerEnv env;
  private final EarlierOutput earlier;

  /** Read at once: it may be the file that this compile writes, which javac does not reopen. */
  private final BuildIndex onClassPath;

  private final Set<String> compiled = new HashSet<>();
  private final Set<String> topLevel = new HashSet<>();

  public ClassOrigins(CompilerEnv env, EarlierOutput earlier) {
    this.env = env;
    this.earlier = earlier;
    onClassPath = BuildIndex.read(env.filer(), StandardLocation.CLASS_PATH);
  }

  /** Notes a class that this compile was shown. */
  public void add(TypeElement type) {
    String name = type.getQualifiedName().toString();
    compiled.add(name);
    if (type.getNestingKind() == NestingKind.TOP_LEVEL) {
      topLevel.add(name);
    }
  }

  /** Whether this compile was shown the class of this canonical name. */
  public boolean isBeingCompiled(String name) {
    return compiled.contains(name);
  }

  /** The top-level types that this compile was shown. */
  public Set<String> topLevel() {
    return topLevel;
  }

  /** Whether a class is compiled, with its binding, by another build. */
  public boolean isExternal(TypeElement type) {
    ClassName name = ClassName.get(type);
    if (compiled.contains(name.canonicalName())
        || earlier.index.classes().containsKey(name.canonicalName())
        || earlier.holds(name.topLevelClassName().canonicalName())) {
      return false;
    }
    return isAnotherBuilds(Generated.binding(name))
        || !env.javac().map(javac -> javac.hasSource(type)).orElse(false);
  }

  /** Whether another build has made a top-level type of this name, which must not be hidden. */
  public boolean isAnotherBuilds(ClassName type) {
    String name = type.canonicalName();
    return !compiled.contains(name)
        && !earlier.index.generated().contains(name)
        && !earlier.holds(name)
        && env.type(name) != null;
  }

  /** Whether the class path has a game from another build, as when that game's tests compile. */
  public boolean seesAnotherGame(Set<String> packages) {
    Set<String> candidates = new HashSet<>();
    for (String name : packages) {
      for (int end = name.length(); end >= 0; end = name.lastIndexOf('.', end - 1)) {
        candidates.add(name.substring(0, end));
      }
    }
    for (String name : onClassPath.generated()) {
      if (name.endsWith(".SceneRegistry")) {
        candidates.add(name.substring(0, name.lastIndexOf('.')));
      }
    }
    return candidates.stream()
        .anyMatch(name -> isAnotherBuilds(new RegistryLocation(name, false).registry()));
  }
}
