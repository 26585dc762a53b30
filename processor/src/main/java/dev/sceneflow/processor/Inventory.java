package dev.sceneflow.processor;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Folders;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Tells apart the classes of this compile, of earlier ones into the same folder, and of other
 * builds.
 */
final class Inventory {
  private final CompilerEnv env;
  private final Folders folders;
  private final BuildIndex earlier;
  private final Set<String> compiled = new HashSet<>();
  private final Set<String> topLevel = new HashSet<>();
  private final SortedMap<String, String> gone = new TreeMap<>();
  private boolean partial;

  Inventory(CompilerEnv env, Folders folders) {
    this.env = env;
    this.folders = folders;
    earlier = BuildIndex.read(env.filer(), StandardLocation.CLASS_OUTPUT);
  }

  static boolean isSceneOrGroup(TypeElement type) {
    return Mirror.find(type, "Scene") != null || Mirror.find(type, "SceneGroup") != null;
  }

  boolean hasEarlierClasses() {
    return !earlier.classes().isEmpty();
  }

  void add(TypeElement type) {
    String name = type.getQualifiedName().toString();
    compiled.add(name);
    if (type.getNestingKind() == NestingKind.TOP_LEVEL) {
      topLevel.add(name);
    }
  }

  boolean isBeingCompiled(String name) {
    return compiled.contains(name);
  }

  /** The top-level types of this compile. */
  Set<String> topLevel() {
    return topLevel;
  }

  /**
   * The scenes and groups that this compile was not shown, though they are still part of the game.
   */
  List<TypeElement> carryOver(List<TypeElement> roots) {
    List<TypeElement> carried = new ArrayList<>();
    Set<Path> sources = new HashSet<>();
    if (!compiled.containsAll(earlier.classes().keySet())) {
      roots.forEach(root -> env.sourceOf(root).ifPresent(sources::add));
    }
    earlier
        .classes()
        .forEach(
            (name, source) -> {
              TypeElement type = compiled.contains(name) ? null : env.type(name);
              if (type == null || !isSceneOrGroup(type)) {
                return;
              }
              if (earlierSourceOf(name)
                  .filter(file -> sources.contains(file) || wasDeleted(file, env.packageOf(type)))
                  .isPresent()) {
                gone.put(name, source);
              } else {
                carried.add(type);
              }
            });
    partial = !carried.isEmpty();
    return carried;
  }

  /** If the whole source root is missing, then it has moved, and nothing can be told. */
  private static boolean wasDeleted(Path file, String packageName) {
    Path root = file.getParent();
    for (int i = packageName.isEmpty() ? 0 : packageName.split("\\.", -1).length;
        i > 0 && root != null;
        i--) {
      root = root.getParent();
    }
    return root != null && Files.isDirectory(root) && !Files.exists(file);
  }

  /** Whether a class file is all that is left of a scene or group. */
  boolean isGone(String name) {
    return gone.containsKey(name);
  }

  /** Whether this compile sees all the module's code, so that what it does not see is not there. */
  boolean isWhole() {
    Set<String> known = new HashSet<>(topLevel);
    known.addAll(earlier.generated());
    return !partial && folders.holdOnly(known);
  }

  boolean isExternal(TypeElement type) {
    String name = type.getQualifiedName().toString();
    if (compiled.contains(name)
        || earlier.classes().containsKey(name)
        || folders.hold(ClassName.get(type).topLevelClassName().canonicalName())) {
      return false;
    }
    return isAnotherBuilds(Generated.binding(ClassName.get(type)))
        || !env.javac().map(javac -> javac.hasSource(type)).orElse(false);
  }

  /**
   * Whether another build has made a top-level type of this name, which must then not be hidden.
   */
  boolean isAnotherBuilds(ClassName type) {
    String name = type.canonicalName();
    return !compiled.contains(name)
        && !earlier.generated().contains(name)
        && !folders.hold(name)
        && env.type(name) != null;
  }

  /**
   * Whether the class path has a game from another build, as it does when that game's tests
   * compile.
   */
  boolean seesAnotherGame(Set<String> packages) {
    Set<String> candidates = new HashSet<>();
    for (String name : packages) {
      for (int end = name.length(); end >= 0; end = name.lastIndexOf('.', end - 1)) {
        candidates.add(name.substring(0, end));
      }
    }
    for (String name : BuildIndex.read(env.filer(), StandardLocation.CLASS_PATH).generated()) {
      if (name.endsWith(".SceneRegistry")) {
        candidates.add(name.substring(0, name.lastIndexOf('.')));
      }
    }
    return candidates.stream()
        .anyMatch(name -> isAnotherBuilds(new RegistryLocation(name, false).registry()));
  }

  /** The source file of a scene or group, from this compile or the one that last saw it. */
  Optional<Path> sourceOf(String name) {
    TypeElement type = env.type(name);
    return (type == null ? Optional.<Path>empty() : env.sourceOf(type))
        .or(() -> earlierSourceOf(name));
  }

  private Optional<Path> earlierSourceOf(String name) {
    String source = earlier.classes().getOrDefault(name, "");
    try {
      return source.isEmpty()
          ? Optional.empty()
          : folders.classes().map(classes -> classes.resolve(source).normalize());
    } catch (InvalidPathException damaged) {
      return Optional.empty();
    }
  }

  /** Writes the index and, after a sound build, deletes what is no longer generated. */
  void save(List<ClassSpec> own, Set<String> generated, boolean sound) throws IOException {
    BuildIndex index = new BuildIndex(new TreeMap<>(gone), new TreeSet<>(generated));
    for (ClassSpec spec : own) {
      index
          .classes()
          .put(spec.name(), sourceOf(spec.name()).flatMap(this::fromClassOutput).orElse(""));
    }
    if (!sound) {
      // The old class files outlive a failed build.
      earlier.classes().forEach((name, source) -> index.classes().putIfAbsent(name, source));
      index.generated().addAll(earlier.generated());
    }
    for (String name : earlier.generated()) {
      if (!index.generated().contains(name) && !compiled.contains(name)) {
        folders.deleteGenerated(name);
      }
    }
    if (!index.classes().isEmpty() || hasEarlierClasses()) {
      index.write(env.filer(), own.stream().map(ClassSpec::origin).toArray(Element[]::new));
    }
  }

  private Optional<String> fromClassOutput(Path source) {
    return folders
        .classes()
        .filter(classes -> Objects.equals(classes.getRoot(), source.getRoot()))
        .map(classes -> classes.relativize(source).toString().replace(File.separatorChar, '/'));
  }
}
