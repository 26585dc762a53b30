package dev.sceneflow.processor;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.read.Libraries;
import dev.sceneflow.processor.read.ReadLog;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.GroupSpec;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.write.Bindings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** The scenes and groups that are still to be read. Each is written as soon as it has been. */
final class PendingClasses {
  private final CompilerEnv env;
  private final ClassOrigins origins;
  private final FlowSpec flow;
  private final Bindings bindings;
  private final Libraries libraries;
  private final BiConsumer<TypeElement, Site> found;
  private final Consumer<Diagnostic> mistakes;
  private final Set<String> sparedForLombok = new HashSet<>();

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

  /** Finds the scenes that libraries want in every game, though no transition leads to them. */
  void searchLibraries() {
    addListed(libraries.everywhere());
  }

  private void addListed(List<String> scenes) {
    for (String name : scenes) {
      TypeElement type = env.type(name);
      if (type != null && Mirror.isSceneOrGroup(type) && origins.isExternal(type)) {
        found.accept(type, Site.of(type));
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
    SceneSpec scene = Mirror.isOn(type, "Scene") ? reader.scene(type, log) : null;
    GroupSpec group = scene == null ? reader.group(type, log) : null;
    ClassSpec spec = scene != null ? scene.type() : requireNonNull(group).type();
    log.referenced().forEach(other -> found.accept(other, spec.external() ? user : spec.site()));
    if (log.isWaiting() && !lastResort) {
      return false;
    }
    log.mistakes().forEach(mistakes);
    if (log.lostTransition()) {
      flow.markIncomplete();
    }
    if (scene != null) {
      flow.add(scene);
      bindings.write(scene);
    } else if (group != null) {
      flow.add(group);
      bindings.write(group);
    }
    if (spec.external()) {
      addListed(libraries.around(spec.type().packageName()));
    }
    return true;
  }

  /** What Lombok adds to a class, such as its constructor, shows only in the next round. */
  private boolean awaitsLombok(TypeElement type) {
    return Mirror.namesWithin(type).anyMatch(name -> name.startsWith("lombok."))
        && sparedForLombok.add(type.getQualifiedName().toString());
  }
}
