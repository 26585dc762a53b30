package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.Generated;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads back what other builds left in their generated classes. */
public final class Libraries {
  private final CompilerEnv env;
  private final Set<String> searched = new HashSet<>();

  public Libraries(CompilerEnv env) {
    this.env = env;
  }

  /**
   * The layers and the entry, failure and global scenes that the class path and the required
   * modules list.
   */
  public List<String> everywhere() {
    List<String> scenes = new ArrayList<>();
    Optional<ModuleElement> module = env.namedModule();
    if (module.isPresent()) {
      search(module.get(), true, new HashSet<>(), scenes);
    } else {
      env.typesIn(Generated.LIBRARY_PACKAGE)
          .forEach(index -> scenes.addAll(wordsOf(index, Generated.LIBRARY_SCENES)));
    }
    return scenes;
  }

  /** The same for the library that has this package, the first time that it is asked. */
  public List<String> around(String packageName) {
    if (packageName.isEmpty() || !searched.add(packageName)) {
      return List.of();
    }
    return wordsOf(env.type(packageName + "." + Generated.LIBRARY_INDEX), Generated.LIBRARY_SCENES);
  }

  /** What keeps the game from using a class that another build compiled. */
  public Optional<Diagnostic> check(TypeElement type, Site user) {
    Name name = type.getQualifiedName();
    if (env.type(name.toString()) == null) {
      Name module = env.elements().getModuleOf(type).getQualifiedName();
      return Optional.of(Mistake.UNREADABLE_SCENE.at(user, name, env.packageOf(type), module));
    }
    return env.type(Generated.binding(ClassName.get(type)).canonicalName()) == null
        ? Optional.of(Mistake.UNPROCESSED_SCENE.at(user, name))
        : Optional.empty();
  }

  /** The words of a string constant, or none if the class or the constant is missing. */
  static List<String> wordsOf(@Nullable TypeElement type, String constant) {
    if (type != null) {
      for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
        if (field.getSimpleName().contentEquals(constant)
            && field.getConstantValue() instanceof String words) {
          return List.of(words.split(" ", -1));
        }
      }
    }
    return List.of();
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
