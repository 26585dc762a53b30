package dev.sceneflow.processor;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.spec.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** What a build must provide before any generated code can compile. */
final class Setup {
  private Setup() {}

  /** What is lacking, blamed on the first scene or group among {@code types}. */
  static List<Problem> check(CompilerEnv env, List<TypeElement> types) {
    List<Problem> problems = new ArrayList<>();
    Site site =
        types.stream().filter(Inventory::isSceneOrGroup).findFirst().map(Site::of).orElse(null);
    if (site != null && env.sourceVersion().compareTo(SourceVersion.RELEASE_17) < 0) {
      problems.add(Mistake.OLD_JAVA.at(site, env.sourceVersion().name().replace("RELEASE_", "")));
    }
    if (site != null && env.type(RuntimeTypes.REGISTRY.canonicalName()) == null) {
      problems.add(Mistake.NO_RUNTIME.at(site));
    }
    return problems;
  }
}
