package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.spec.Generated;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.ElementFilter;

/** Finds the scenes of libraries that belong to the game though no transition leads to them. */
public final class Libraries {
  private final CompilerEnv env;
  private final Set<String> searched = new HashSet<>();

  /** Searches {@code env}'s class path and modules. */
  public Libraries(CompilerEnv env) {
    this.env = env;
  }

  /** The entry, failure and global scenes that the class path and the required modules list. */
  public List<String> everywhere() {
    List<String> scenes = new ArrayList<>();
    Optional<ModuleElement> module = env.namedModule();
    if (module.isPresent()) {
      search(module.get(), true, new HashSet<>(), scenes);
    } else {
      env.typesIn(Generated.LIBRARY_PACKAGE)
          .forEach(index -> scenes.addAll(Constants.words(index, Generated.LIBRARY_SCENES)));
    }
    return scenes;
  }

  /** The same for the library that has this package, the first time that it is asked. */
  public List<String> around(String packageName) {
    if (packageName.isEmpty() || !searched.add(packageName)) {
      return List.of();
    }
    return Constants.words(
        env.type(packageName + "." + Generated.LIBRARY_INDEX), Generated.LIBRARY_SCENES);
  }

  private void search(
      ModuleElement module, boolean game, Set<ModuleElement> seen, List<String> scenes) {
    for (ModuleElement.RequiresDirective requires :
        ElementFilter.requiresIn(module.getDirectives())) {
      ModuleElement required = requires.getDependency();
      String name = required.getQualifiedName().toString();
      if ((game || requires.isTransitive())
          && !name.startsWith("java.")
          && !name.startsWith("jdk.")
          && seen.add(required)) {
        for (ModuleElement.ExportsDirective exports :
            ElementFilter.exportsIn(required.getDirectives())) {
          scenes.addAll(around(exports.getPackage().getQualifiedName().toString()));
        }
        search(required, false, seen, scenes);
      }
    }
  }
}
