package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassKind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Says which classes may ask for a layer: those that are sure to find it loaded. */
final class Layers {
  private Layers() {}

  /** Notes the mistake if not. {@code groups} are those around {@code asker}, innermost first. */
  static boolean isLoadedBefore(
      TypeElement layer, TypeElement asker, List<TypeElement> groups, Site site, ReadLog log) {
    log.refer(layer);
    ReadLog ofLayer = new ReadLog();
    Optional<TypeElement> home = Groups.enclosing(layer, ofLayer).stream().findFirst();
    if (ofLayer.isWaiting()) {
      log.await();
    }
    if (home.isPresent() && !groups.contains(home.get())) {
      log.add(
          Mistake.OUTSIDE_LAYER.at(
              site, asker.getSimpleName(), layer.getSimpleName(), home.get().getSimpleName()));
      return false;
    }
    boolean loadsWithIt =
        ClassKind.of(asker) == ClassKind.LAYER && home.equals(groups.stream().findFirst());
    if (loadsWithIt && !comesBefore(layer, asker)) {
      log.add(
          Mistake.LATER_LAYER.at(
              site, asker.getSimpleName(), layer.getSimpleName(), orderOf(layer)));
      return false;
    }
    return true;
  }

  static int orderOf(TypeElement layer) {
    return (int) requireNonNull(Mirror.find(layer, "SceneLayer")).number("order", 0);
  }

  private static boolean comesBefore(TypeElement first, TypeElement second) {
    return Comparator.comparingInt(Layers::orderOf)
            .thenComparing(layer -> layer.getQualifiedName().toString())
            .compare(first, second)
        < 0;
  }
}
