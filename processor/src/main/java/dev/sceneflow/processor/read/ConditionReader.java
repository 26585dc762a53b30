package dev.sceneflow.processor.read;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.Call;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Finds the guards and polled methods that a class's transitions name. */
final class ConditionReader {
  private ConditionReader() {}

  static SortedMap<String, Call> read(
      List<Declaration> declarations, Lineage lineage, CallResolver calls, ReadLog log) {
    SortedMap<String, Call> tests = new TreeMap<>();
    for (Declaration declaration : declarations) {
      ExecutableElement polled = declaration.polled();
      if (polled != null && CallResolver.isTest(polled)) {
        tests.put(Kotlin.sourceNameOf(polled), calls.to(polled, lineage, log));
      } else if (polled != null) {
        log.add(Mistake.BAD_POLLED_METHOD.at(declaration.site(), Lineage.describe(polled)));
      }
      ExecutableElement guard = guardOf(declaration, lineage, log);
      if (guard != null) {
        tests.put(declaration.mirror().text("guard"), calls.to(guard, lineage, log));
      }
    }
    return tests;
  }

  private static @Nullable ExecutableElement guardOf(
      Declaration declaration, Lineage lineage, ReadLog log) {
    String name = declaration.mirror().text("guard");
    if (name.isEmpty()) {
      return null;
    }
    List<ExecutableElement> named =
        lineage.methods().stream()
            .filter(
                method ->
                    method.getSimpleName().contentEquals(name)
                        || Kotlin.sourceNameOf(method).equals(name))
            .toList();
    Optional<ExecutableElement> nearest =
        named.stream().filter(CallResolver::isTest).reduce((base, derived) -> derived);
    Site site = declaration.site();
    String source = lineage.type().getSimpleName().toString();
    if (named.isEmpty()) {
      List<String> candidates =
          lineage.methods().stream()
              .filter(CallResolver::isTest)
              .map(Kotlin::sourceNameOf)
              .toList();
      String suggestion = Names.didYouMean(name, candidates);
      log.add(Mistake.MISSING_GUARD.at(site, source, declaration.target(), name, suggestion));
    } else if (nearest.isEmpty()) {
      log.add(Mistake.BAD_GUARD.at(site, name, source, declaration.target()));
    }
    return nearest.orElse(null);
  }
}
