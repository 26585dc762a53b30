package dev.sceneflow.processor.places;

import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TiledMapsInfo.Door;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.DoorProperties;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.tiled.TiledSurvey;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Checks what a scene's {@code @TiledMaps} names, so that a mistake there is told once, and not at
 * every door.
 */
record TiledMapsCheck(Site site, TiledMapsInfo declared, TiledSurvey maps) {
  static final String CODE = "tiled-maps";

  /** The doors' transitions and arguments. */
  List<Diagnostic> againstFlow(
      TransitionTable table, Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    Map<String, TransitionInfo> transitions = new LinkedHashMap<>();
    table.from(site.type()).forEach(transition -> transitions.put(transition.name(), transition));
    List<Diagnostic> found = new ArrayList<>();
    Set<String> types = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Door door : declared.doors()) {
      String type = Spelling.quote(door.type());
      if (!types.add(door.type())) {
        found.add(error("Two doors have the class %s. Keep one.", type));
      }
      List<TransitionInfo> fired =
          door.transition().isEmpty()
              ? List.copyOf(transitions.values())
              : Spelling.match(door.transition(), transitions.keySet())
                  .map(transitions::get)
                  .stream()
                  .toList();
      if (fired.isEmpty() && !door.transition().isEmpty()) {
        found.add(
            error(
                "The doors of the class %s fire %s, which the scene does not declare.%s",
                type,
                Spelling.quote(door.transition()),
                Spelling.suggest(door.transition(), transitions.keySet())));
        continue;
      }
      Set<String> arguments = new LinkedHashSet<>();
      fired.stream()
          .flatMap(transition -> transition.to().stream())
          .forEach(target -> addPaths("", argumentsOf.apply(target), arguments));
      for (String arg : door.args()) {
        String argument = arg.split("=", -1)[0].trim();
        if (DoorProperties.parse(List.of(arg)).isEmpty() || !arguments.contains(argument)) {
          found.add(
              error(
                  "The doors of the class %s have %s, which must be an @Arg of their target, an equals sign and a property.%s",
                  type,
                  Spelling.quote(arg),
                  arguments.contains(argument) ? "" : Spelling.suggest(argument, arguments)));
        } else if (!door.transition().isEmpty()
            && maps.noneHas(door, arg.split("=", 2)[1].trim())) {
          found.add(
              error(
                  "The doors of the class %s have %s, but none of them has that property. Correct its name here.",
                  type, Spelling.quote(arg)));
        }
      }
    }
    return found;
  }

  /** Names that no map has. That is a warning, since the maps may not be finished. */
  List<Diagnostic> againstMaps() {
    List<Diagnostic> found = new ArrayList<>();
    for (String solid : declared.solid()) {
      if (maps.layers().stream().map(Spelling::fold).noneMatch(Spelling.fold(solid)::equals)) {
        found.add(absent("a layer named %s, so nothing blocks by it.", solid, maps.layers()));
      }
    }
    for (Door door : declared.doors()) {
      if (maps.types().stream().noneMatch(door.type()::equalsIgnoreCase)) {
        found.add(
            absent("an object of the class %s, so no door is one.", door.type(), maps.types()));
      }
    }
    return found;
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency.
  private Diagnostic error(String format, Object... details) {
    return Diagnostic.of(CODE, Severity.ERROR, format.formatted(details), site);
  }

  private Diagnostic absent(String what, String name, Set<String> present) {
    String message =
        "No map of %s has %s%s"
            .formatted(
                Names.simple(site.type()),
                what.formatted(Spelling.quote(name)),
                Spelling.suggest(name, present));
    return Diagnostic.of(CODE, Severity.WARNING, message, site);
  }

  private static void addPaths(
      String prefix, List<? extends ValueShape<?>> shapes, Set<String> paths) {
    for (ValueShape<?> shape : shapes) {
      paths.add(prefix + shape.name());
      addPaths(prefix + shape.name() + ".", shape.components(), paths);
    }
  }
}
