package dev.sceneflow.processor.check;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** What a build must provide before any generated code can compile. */
public final class Prerequisites {
  private Prerequisites() {}

  /** What is lacking, blamed on the first scene, group or layer among {@code types}. */
  public static List<Diagnostic> check(CompilerEnv env, List<TypeElement> types) {
    List<Diagnostic> mistakes = new ArrayList<>();
    Site site = types.stream().filter(Mirror::isFlowClass).findFirst().map(Site::of).orElse(null);
    if (site != null && env.sourceVersion().compareTo(SourceVersion.RELEASE_17) < 0) {
      mistakes.add(Mistake.OLD_JAVA.at(site, env.sourceVersion().name().replace("RELEASE_", "")));
    }
    if (site != null && env.type(RuntimeTypes.REGISTRY.canonicalName()) == null) {
      mistakes.add(Mistake.NO_RUNTIME.at(site));
    }
    env.javac()
        .flatMap(
            javac ->
                types.stream()
                    .filter(Mirror::isFlowClass)
                    .filter(javac::isInCompactSource)
                    .findFirst())
        .ifPresent(
            type -> mistakes.add(Mistake.COMPACT_SOURCE.at(Site.of(type), type.getSimpleName())));
    return mistakes;
  }
}
