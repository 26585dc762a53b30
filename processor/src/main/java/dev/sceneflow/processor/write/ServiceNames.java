package dev.sceneflow.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.spec.Generated;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Names a variable or an accessor for each service type. */
final class ServiceNames {
  private ServiceNames() {}

  /**
   * A type is named for its class. Types that would share a name add their type arguments, and then
   * their packages.
   */
  static Map<TypeName, String> of(Collection<TypeName> types, String... reserved) {
    Map<TypeName, String> chosen = new HashMap<>();
    NameAllocator names = new NameAllocator();
    for (String name : reserved) {
      names.newName(name, name);
    }
    List<TypeName> unnamed = new ArrayList<>(types);
    unnamed.sort(Comparator.comparing(TypeName::toString));
    for (Detail detail : Detail.values()) {
      Map<String, Long> uses =
          unnamed.stream()
              .collect(Collectors.groupingBy(type -> word(type, detail), Collectors.counting()));
      for (TypeName type : unnamed) {
        if (detail == Detail.PACKAGES || uses.getOrDefault(word(type, detail), 0L) == 1) {
          String name = decapitalized(word(type, detail));
          chosen.put(
              type, names.newName(Generated.isMethodName(name) ? name : name + "Service", type));
        }
      }
      unnamed.removeAll(chosen.keySet());
    }
    return chosen;
  }

  private static String word(TypeName type, Detail detail) {
    if (type instanceof ArrayTypeName array) {
      return word(array.componentType, detail) + "Array";
    }
    if (type instanceof WildcardTypeName wildcard) {
      return word(
          (wildcard.lowerBounds.isEmpty() ? wildcard.upperBounds : wildcard.lowerBounds).get(0),
          detail);
    }
    if (type instanceof ParameterizedTypeName generic) {
      String raw = word(generic.rawType, detail);
      return detail == Detail.CLASS
          ? raw
          : generic.typeArguments.stream()
              .map(argument -> word(argument, detail))
              .collect(Collectors.joining("And", raw + "Of", ""));
    }
    return Generated.qualifiedWord(
        detail == Detail.PACKAGES ? type.toString() : Names.simple(type.toString()));
  }

  /**
   * Lowers a leading acronym too: {@code HUD} gives {@code hud}, and {@code URLCache} {@code
   * urlCache}.
   */
  private static String decapitalized(String word) {
    int end = 1;
    while (end < word.length()
        && Character.isUpperCase(word.charAt(end))
        && !(end + 1 < word.length() && Character.isLowerCase(word.charAt(end + 1)))) {
      end++;
    }
    return word.substring(0, end).toLowerCase(Locale.ROOT) + word.substring(end);
  }

  private enum Detail {
    CLASS,
    TYPE_ARGUMENTS,
    PACKAGES
  }
}
