package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What scenes, groups and layers have in common: a class to construct and call.
 *
 * @param site its {@code @Scene}, {@code @SceneGroup} or {@code @SceneLayer}
 * @param throwing whether its constructor declares exceptions
 * @param tests its guards and polled methods, by name
 * @param resultMethods those that its pushes name, by name
 * @param saved null unless it is {@code @Saved}
 * @param lints the warnings that its binding would raise
 * @param external whether it is compiled elsewhere, and so has a binding already
 * @param sound whether it is free of mistakes, and so can have a binding
 * @param origin the class, for build tools that track what each file was generated from
 */
public record ClassSpec(
    ClassName type,
    ClassKind kind,
    Site site,
    List<Dependency> dependencies,
    boolean throwing,
    Map<HookKind, List<HookSpec>> hooks,
    SortedMap<String, Call> tests,
    SortedMap<String, ResultMethod> resultMethods,
    @Nullable SavedSpec saved,
    Set<String> lints,
    boolean external,
    boolean sound,
    TypeElement origin) {
  public String name() {
    return type.canonicalName();
  }

  /** Whether its constructor asks for its navigator. A class with a mistake may have meant to. */
  public boolean mayTakeNavigator() {
    return !sound
        || dependencies.stream()
            .anyMatch(dependency -> dependency.source() == Dependency.Source.NAVIGATOR);
  }

  /** The first dependency of each type that the binding's constructor takes a supplier of. */
  public List<Dependency> supplied() {
    Map<TypeName, Dependency> byType = new LinkedHashMap<>();
    for (Dependency dependency : dependencies) {
      if (dependency.isSupplied()) {
        byType.putIfAbsent(dependency.type().name(), dependency);
      }
    }
    return List.copyOf(byType.values());
  }

  /** The accessors that its binding calls through, perhaps more than once each. */
  public List<AccessorSpec> accessors() {
    List<Call> calls = new ArrayList<>(tests.values());
    hooks.values().forEach(ofKind -> ofKind.forEach(hook -> calls.add(hook.call())));
    return calls.stream().map(Call::accessor).filter(Objects::nonNull).toList();
  }
}
