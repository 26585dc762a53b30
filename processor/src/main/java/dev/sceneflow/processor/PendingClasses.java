package dev.sceneflow.processor;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.read.Libraries;
import dev.sceneflow.processor.read.ReadLog;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowClass;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.write.Bindings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The scenes, groups and layers that are still to be read. Each is written as soon as it has been.
 */
final class PendingClasses {
  private final CompilerEnv env;
  private final ClassOrigins origins;
  private final FlowSpec flow;
  private final Bindings bindings;
  private final Libraries libraries;
  private final BiConsumer<TypeElement, Site> found;
  private final Consumer<Diagnostic> mistakes;
  private final Set<String> sparedForLombok = new HashSet<>();

  /** A library's layers by their group, since each joins only a game that has that group. */
  private final Map<String, List<TypeElement>> layersOfGroups = new HashMap<>();

  /** Each class, with the declaration that first led to it. */
  private final TreeMap<String, Site> pending = new TreeMap<>();

  /** Tells {@code found} of each class that one of its own leads to, and by which declaration. */
  PendingClasses(
      CompilerEnv env,
      ClassOrigins origins,
      FlowSpec flow,
      Bindings bindings,
      BiConsumer<TypeElement, Site> found,
      Consumer<Diagnostic> mistakes) {
    this.env = env;
    this.origins = origins;
    this.flow = flow;
    this.bindings = bindings;
    this.found = found;
    this.mistakes = mistakes;
    libraries = new Libraries(env);
  }

  boolean isEmpty() {
    return pending.isEmpty();
  }

  void add(String name, Site user) {
    pending.put(name, user);
  }

  /** Finds the classes that libraries want in every game, though no transition leads to them. */
  void searchLibraries() {
    addListed(libraries.everywhere());
  }

  private void addListed(List<String> classes) {
    for (String name : classes) {
      TypeElement type = env.type(name);
      if (type == null || !Mirror.isFlowClass(type) || !origins.isExternal(type)) {
        continue;
      }
      Mirror layer = Mirror.find(type, "SceneLayer");
      TypeMirror group = layer == null ? null : layer.type("group");
      if (group == null) {
        found.accept(type, Site.of(type));
      } else {
        layersOfGroups.computeIfAbsent(group.toString(), key -> new ArrayList<>()).add(type);
      }
    }
  }

  /** Reads and writes each class that has all it needs or, as a last resort, each class. */
  void work(SceneReader reader, boolean lastResort) {
    Map<String, Site> waiting = new HashMap<>();
    while (!pending.isEmpty()) {
      Map.Entry<String, Site> next = pending.pollFirstEntry();
      TypeElement type = env.typeInAnyModule(next.getKey());
      if (type == null) {
        mistakes.accept(Mistake.UNRESOLVED_TYPE.at(next.getValue(), "The way to " + next.getKey()));
        flow.markIncomplete();
      } else if ((!lastResort && awaitsLombok(type))
          || !read(reader, type, next.getValue(), lastResort)) {
        waiting.put(next.getKey(), next.getValue());
      }
    }
    pending.putAll(waiting);
  }

  private boolean read(SceneReader reader, TypeElement type, Site user, boolean lastResort) {
    ReadLog log = new ReadLog();
    if (origins.isExternal(type)) {
      libraries.check(type, user).ifPresent(log::add);
    }
    FlowClass read =
        switch (ClassKind.of(type)) {
          case SCENE -> reader.scene(type, log);
          case GROUP -> reader.group(type, log);
          case LAYER -> reader.layer(type, log);
        };
    ClassSpec spec = read.type();
    log.referenced().forEach(other -> found.accept(other, spec.external() ? user : spec.site()));
    if (log.isWaiting() && !lastResort) {
      return false;
    }
    log.mistakes().forEach(mistakes);
    if (log.lostTransition()) {
      flow.markIncomplete();
    }
    flow.add(read);
    bindings.write(read);
    if (spec.external()) {
      addListed(libraries.around(spec.type().packageName()));
      layersOfGroups
          .getOrDefault(spec.name(), List.of())
          .forEach(layer -> found.accept(layer, user));
    }
    return true;
  }

  /** What Lombok adds to a class, such as its constructor, shows only in the next round. */
  private boolean awaitsLombok(TypeElement type) {
    return Mirror.namesWithin(type).anyMatch(name -> name.startsWith("lombok."))
        && sparedForLombok.add(type.getQualifiedName().toString());
  }
}
