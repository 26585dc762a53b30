package dev.sceneflow.processor;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.read.Libraries;
import dev.sceneflow.processor.read.ReadLog;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.read.StrayAnnotations;
import dev.sceneflow.processor.spec.AccessorSpec;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The scenes and groups that are still to be read, and the reading and writing of each. */
final class PendingClasses {
  private final CompilerEnv env;
  private final Game game;
  private final Inventory inventory;
  private final FlowSpec flow;
  private final Bindings bindings;
  private final Consumer<Problem> problems;
  private final Libraries libraries;
  private final StrayAnnotations strays;
  private final Set<String> seen = new HashSet<>();
  private final Set<ClassName> accessors = new HashSet<>();
  private final Set<String> sparedForLombok = new HashSet<>();

  /** Each class, with the declaration that first led to it. */
  private final TreeMap<String, Site> pending = new TreeMap<>();

  PendingClasses(
      CompilerEnv env,
      Game game,
      Inventory inventory,
      FlowSpec flow,
      Bindings bindings,
      StrayAnnotations strays,
      Consumer<Problem> problems) {
    this.env = env;
    this.game = game;
    this.inventory = inventory;
    this.flow = flow;
    this.bindings = bindings;
    this.strays = strays;
    this.problems = problems;
    libraries = new Libraries(env);
  }

  boolean isEmpty() {
    return pending.isEmpty();
  }

  boolean knows(TypeElement type) {
    return seen.contains(type.getQualifiedName().toString());
  }

  void add(TypeElement type, Site user) {
    String name = type.getQualifiedName().toString();
    if (inventory.isGone(name)) {
      problems.accept(Mistake.DELETED_CLASS.at(user, Names.simple(user.type()), name));
      flow.markIncomplete();
    } else if (seen.add(name)) {
      pending.put(name, user);
      game.meet(type);
    }
  }

  /** Adds the scenes that libraries want in every game. */
  void addLibraries() {
    addListed(libraries.everywhere());
  }

  private void addListed(List<String> scenes) {
    for (String name : scenes) {
      TypeElement type = env.type(name);
      if (type != null && Inventory.isSceneOrGroup(type) && game.isExternal(type)) {
        add(type, Site.of(type));
      }
    }
  }

  /** Reads and writes each class that has all it needs or, as a last resort, each class. */
  void work(boolean lastResort) {
    SceneReader reader = new SceneReader(env, game);
    Map<String, Site> waiting = new HashMap<>();
    while (!pending.isEmpty()) {
      Map.Entry<String, Site> next = pending.pollFirstEntry();
      TypeElement type = env.typeInAnyModule(next.getKey());
      if (type == null) {
        problems.accept(Mistake.UNRESOLVED_TYPE.at(next.getValue(), "The way to " + next.getKey()));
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
    if (game.isExternal(type)) {
      game.checkExternal(type, user).ifPresent(log::add);
    }
    SceneSpec scene = Mirror.find(type, "Scene") == null ? null : reader.scene(type, log);
    GroupSpec group = scene == null ? reader.group(type, log) : null;
    ClassSpec spec = scene != null ? scene.type() : requireNonNull(group).type();
    log.referenced().forEach(other -> add(other, spec.external() ? user : spec.site()));
    if (log.isWaiting() && !lastResort) {
      return false;
    }
    log.problems().forEach(problems);
    if (log.lostTransition()) {
      flow.markIncomplete();
    }
    strays.use(type);
    if (scene != null) {
      flow.add(scene);
    } else {
      flow.add(requireNonNull(group));
    }
    if (spec.external()) {

      addListed(libraries.around(spec.type().packageName()));
      return true;
    }
    if (scene != null) {
      bindings.write(scene);
    } else {
      bindings.write(requireNonNull(group));
    }
    for (AccessorSpec accessor : spec.accessors()) {
      if (spec.sound()
          && accessors.add(accessor.name())
          && !inventory.isAnotherBuilds(accessor.name())) {
        bindings.write(accessor, spec);
      }
    }
    return true;
  }

  /** What Lombok adds to a class, such as its constructor, shows only in the next round. */
  private boolean awaitsLombok(TypeElement type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
            .flatMap(element -> element.getAnnotationMirrors().stream())
            .anyMatch(annotation -> Mirror.nameOf(annotation).startsWith("lombok."))
        && sparedForLombok.add(type.getQualifiedName().toString());
  }
}
