package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * The navigators and the registry that this compile will generate. Users' code names them before
 * they exist, so they are planned from each scene's annotation before any class is read.
 */
public final class PlannedTypes {
  private final ClassOrigins origins;
  private final boolean library;
  private final @Nullable String chosenPackage;
  private final Map<String, Set<ClassName>> navigators = new HashMap<>();
  private final SortedSet<String> packages = new TreeSet<>();
  private final SortedMap<String, String> initialPackages = new TreeMap<>();
  private @Nullable RegistryLocation location;

  /**
   * Plans for a game or a {@code library}, and for the registry's package if an option chose it.
   */
  public PlannedTypes(ClassOrigins origins, boolean library, @Nullable String chosenPackage) {
    this.origins = origins;
    this.library = library;
    this.chosenPackage = chosenPackage;
  }

  /** Plans for one of this build's scenes. */
  public void add(TypeElement scene, boolean initial) {
    ClassName navigator = Generated.navigator(ClassName.get(scene));
    navigators.computeIfAbsent(navigator.simpleName(), name -> new HashSet<>()).add(navigator);
    packages.add(navigator.packageName());
    if (initial) {
      initialPackages.put(scene.getQualifiedName().toString(), navigator.packageName());
    }
  }

  /** Chooses the registry's package. With no initial scene and no time left, any will do. */
  public void placeRegistry(boolean lastChance) {
    if (location != null || packages.isEmpty()) {
      return;
    }
    if (!initialPackages.isEmpty()) {
      placeIn(initialPackages.values().iterator().next());
    } else if (lastChance && !library && !isTestOfAnotherGame()) {
      placeIn(packages.first());
    }
  }

  private void placeIn(String usual) {
    String name = Objects.requireNonNullElse(chosenPackage, usual);
    boolean taken = origins.isAnotherBuilds(new RegistryLocation(name, false).registry());
    location = new RegistryLocation(name, taken);
  }

  /** Whether these scenes belong to the tests of a game that was compiled before. */
  public boolean isTestOfAnotherGame() {
    return origins.seesAnotherGame(packages);
  }

  /** Where the registry goes, if that is known yet and there is to be one. */
  public @Nullable RegistryLocation location() {
    return location;
  }

  public boolean isLibrary() {
    return library && location == null;
  }

  /** Whether this is the simple or the canonical name of some scene's navigator. */
  boolean isNavigator(String name) {
    return navigators.getOrDefault(Names.simple(name), Set.of()).stream()
        .anyMatch(each -> each.simpleName().equals(name) || each.canonicalName().equals(name));
  }

  /** The navigator or registry that this simple name must mean, though it is yet to be written. */
  Optional<ClassName> promised(String simpleName) {
    Set<ClassName> candidates = new HashSet<>(navigators.getOrDefault(simpleName, Set.of()));
    if (location != null) {
      Stream.of(location.registry(), location.globalNavigator())
          .filter(name -> name.simpleName().equals(simpleName))
          .forEach(candidates::add);
    }
    return candidates.size() == 1 ? candidates.stream().findAny() : Optional.empty();
  }
}
