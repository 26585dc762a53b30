package dev.sceneflow.processor.incremental;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.spec.ClassSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Completes this compile's scenes, groups and layers from the last one's, and leaves the next its
 * own.
 */
public final class PartialBuild {
  private final CompilerEnv env;
  private final EarlierOutput earlier;
  private final ClassOrigins origins;
  private final Map<String, String> gone = new HashMap<>();
  private final List<TypeElement> carried = new ArrayList<>();

  public PartialBuild(CompilerEnv env, EarlierOutput earlier, ClassOrigins origins) {
    this.env = env;
    this.earlier = earlier;
    this.origins = origins;
  }

  /**
   * The scenes, groups and layers that the first round was not shown, though they are still in the
   * game.
   */
  public List<TypeElement> carryOver(List<TypeElement> roots) {
    Set<Path> shown = new HashSet<>();
    if (earlier.hasScenes()) {
      roots.forEach(root -> env.sourceOf(root).ifPresent(shown::add));
    }
    for (Map.Entry<String, String> entry : earlier.index.classes().entrySet()) {
      String name = entry.getKey();
      TypeElement type = origins.isBeingCompiled(name) ? null : env.type(name);
      if (type == null || !Mirror.isFlowClass(type)) {
        continue;
      }
      Path file = earlierSourceOf(name).orElse(null);
      if (file != null && (shown.contains(file) || wasDeleted(file, env.packageOf(type)))) {
        gone.put(name, entry.getValue());
      } else {
        carried.add(type);
      }
    }
    return carried;
  }

  /** If the whole source root is missing, then it has moved, and nothing can be told. */
  private static boolean wasDeleted(Path file, String packageName) {
    int depth = packageName.isEmpty() ? 0 : packageName.split("\\.", -1).length;
    Path root = file.resolveSibling("../".repeat(depth)).normalize();
    return Files.isDirectory(root) && !Files.exists(file);
  }

  /** Whether a class file is all that is left of a scene, group or layer. */
  public boolean isGone(String name) {
    return gone.containsKey(name);
  }

  /** Whether this compile sees all the module's code, so that what it does not see is not there. */
  public boolean isWhole() {
    Set<String> known = new HashSet<>(origins.topLevel());
    known.addAll(earlier.index.generated());
    return carried.isEmpty() && earlier.holdsOnly(known);
  }

  /**
   * Writes the index and, after a sound build, deletes what is no longer generated.
   *
   * @return why that failed, if it did
   */
  public Optional<Diagnostic> save(List<ClassSpec> own, Set<String> generated, boolean sound) {
    BuildIndex index = new BuildIndex(new TreeMap<>(gone), new TreeSet<>(generated));
    own.forEach(spec -> index.classes().put(spec.name(), sourceOf(spec.name()).orElse("")));
    if (!sound) {
      // The old class files outlive a failed build.
      earlier.index.classes().forEach(index.classes()::putIfAbsent);
      index.generated().addAll(earlier.index.generated());
    }
    try {
      for (String name : earlier.index.generated()) {
        if (!index.generated().contains(name) && !origins.isBeingCompiled(name)) {
          earlier.deleteGenerated(name);
        }
      }
      if (!index.classes().isEmpty() || earlier.hasScenes()) {
        index.write(env.filer(), own.stream().map(ClassSpec::origin).toArray(Element[]::new));
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(Mistake.CANNOT_WRITE.at(null, BuildIndex.PATH, e));
    }
  }

  /**
   * The path from the class output to a class's source, as this compile or an earlier one saw it.
   */
  private Optional<String> sourceOf(String name) {
    return Optional.ofNullable(env.type(name))
        .flatMap(env::sourceOf)
        .or(() -> earlierSourceOf(name))
        .flatMap(
            source ->
                env.classOutput()
                    .filter(classes -> Objects.equals(classes.getRoot(), source.getRoot()))
                    .map(
                        classes ->
                            classes
                                .relativize(source)
                                .toString()
                                .replace(File.separatorChar, '/')));
  }

  private Optional<Path> earlierSourceOf(String name) {
    String source = earlier.index.classes().getOrDefault(name, "");
    try {
      return source.isEmpty()
          ? Optional.empty()
          : env.classOutput().map(classes -> classes.resolve(source).normalize());
    } catch (InvalidPathException damaged) {
      return Optional.empty();
    }
  }
}
