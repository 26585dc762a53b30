package dev.sceneflow.processor;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.Options;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.places.PlaceFolders;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.read.Surroundings;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What is known of the game as a whole while its classes are still being read. */
final class Game implements Surroundings {
  private final CompilerEnv env;
  private final Options options;
  private final Inventory inventory;
  private final PlaceFolders definitions;
  private final Map<String, Set<ClassName>> navigators = new HashMap<>();
  private final SortedSet<String> packages = new TreeSet<>();
  private final SortedMap<String, String> initialPackages = new TreeMap<>();
  private @Nullable RegistryLocation home;

  Game(CompilerEnv env, Options options, Inventory inventory, PlaceFolders definitions) {
    this.env = env;
    this.options = options;
    this.inventory = inventory;
    this.definitions = definitions;
  }

  /** Learns of a class before it is read, and writes the enum of its definitions if it has any. */
  void meet(TypeElement scene) {
    Mirror annotation = Mirror.find(scene, "Scene");
    if (annotation == null || isExternal(scene)) {
      return;
    }
    if (!annotation.text("definitions").isEmpty()) {
      definitions.add(scene, SceneReader.resourcePath(annotation.text("definitions")));
    }
    ClassName navigator = Generated.navigator(ClassName.get(scene));
    navigators.computeIfAbsent(navigator.simpleName(), name -> new HashSet<>()).add(navigator);
    packages.add(navigator.packageName());
    if (annotation.flag("initial")) {
      initialPackages.put(scene.getQualifiedName().toString(), navigator.packageName());
    }
  }

  /**
   * Chooses the registry's package. With no initial scene and no time left, any lets the user's
   * code resolve.
   */
  void settle(boolean lastChance) {
    if (home != null || packages.isEmpty()) {
      return;
    }
    if (!initialPackages.isEmpty()) {
      settleIn(requireNonNull(initialPackages.get(initialPackages.firstKey())));
    } else if (lastChance && !options.library() && !isTestOfAnother()) {
      settleIn(packages.first());
    }
  }

  private void settleIn(String usual) {
    String packageName = options.registryPackage().orElse(usual);
    home =
        new RegistryLocation(
            packageName,
            inventory.isAnotherBuilds(new RegistryLocation(packageName, false).registry()));
  }

  /** Whether these scenes belong to the tests of a game that was compiled before. */
  boolean isTestOfAnother() {
    return inventory.seesAnotherGame(packages);
  }

  @Override
  public Optional<RegistryLocation> home() {
    return Optional.ofNullable(home);
  }

  @Override
  public boolean isLibrary() {
    return options.library() && home == null;
  }

  @Override
  public boolean isExternal(TypeElement type) {
    return inventory.isExternal(type);
  }

  @Override
  public boolean isNavigator(String name) {
    return navigators.getOrDefault(Names.simple(name), Set.of()).stream()
        .anyMatch(each -> each.simpleName().equals(name) || each.canonicalName().equals(name));
  }

  @Override
  public Optional<ClassName> promised(String simpleName) {
    Set<ClassName> candidates = new HashSet<>(navigators.getOrDefault(simpleName, Set.of()));
    if (home != null) {
      Stream.of(home.registry(), home.globalNavigator())
          .filter(name -> name.simpleName().equals(simpleName))
          .forEach(candidates::add);
    }
    return candidates.size() == 1 ? Optional.of(candidates.iterator().next()) : Optional.empty();
  }

  @Override
  public boolean hasResource(String path) {
    return definitions.hasResource(path);
  }

  /** What keeps the game from using a class that another build compiled. */
  Optional<Problem> checkExternal(TypeElement type, Site user) {
    Name name = type.getQualifiedName();
    if (env.type(name.toString()) == null) {
      return Optional.of(
          Mistake.UNREADABLE_SCENE.at(
              user,
              name,
              env.packageOf(type),
              env.elements().getModuleOf(type).getQualifiedName()));
    }
    return env.type(Generated.binding(ClassName.get(type)).canonicalName()) == null
        ? Optional.of(Mistake.UNPROCESSED_SCENE.at(user, name))
        : Optional.empty();
  }
}
