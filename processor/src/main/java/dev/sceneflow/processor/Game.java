package dev.sceneflow.processor;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.check.Definitions;
import dev.sceneflow.processor.compiler.Host;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.Options;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.read.Reader;
import dev.sceneflow.processor.read.Surroundings;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.Home;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** What is known of the game as a whole while its classes are still being read. */
final class Game implements Surroundings {
  private final Host host;
  private final Options options;
  private final Inventory inventory;
  private final Definitions definitions;
  private final Set<String> navigators = new HashSet<>();
  private final SortedSet<String> packages = new TreeSet<>();
  private final SortedMap<String, String> initialPackages = new TreeMap<>();
  private @Nullable Home home;

  Game(Host host, Options options, Inventory inventory, Definitions definitions) {
    this.host = host;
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
      definitions.add(scene, Reader.resourcePath(annotation.text("definitions")));
    }
    ClassName navigator = Generated.navigator(ClassName.get(scene));
    navigators.add(navigator.simpleName());
    navigators.add(navigator.canonicalName());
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
        new Home(packageName, inventory.isAnotherBuilds(new Home(packageName, false).registry()));
  }

  /** Whether these scenes belong to the tests of a game that was compiled before. */
  boolean isTestOfAnother() {
    return inventory.seesAnotherGame(packages);
  }

  @Override
  public Optional<Home> home() {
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
    return navigators.contains(name);
  }

  @Override
  public boolean hasResource(String path) {
    return definitions.hasResource(path);
  }

  /** What keeps the game from using a class that another build compiled. */
  Optional<Problem> checkExternal(TypeElement type, Site user) {
    if (host.type(Generated.binding(ClassName.get(type)).canonicalName()) == null) {
      return Optional.of(Mistake.UNPROCESSED_SCENE.at(user, type.getQualifiedName()));
    }
    ModuleElement module = host.elements().getModuleOf(type);
    if (module == null
        || module.isUnnamed()
        || host.namedModule().filter(module::equals).isPresent()
        || ElementFilter.exportsIn(module.getDirectives()).stream()
            .anyMatch(
                exports ->
                    exports.getPackage().getQualifiedName().contentEquals(host.packageOf(type)))) {
      return Optional.empty();
    }
    return Optional.of(
        Mistake.UNEXPORTED_SCENE.at(
            user, type.getQualifiedName(), host.packageOf(type), module.getQualifiedName()));
  }
}
