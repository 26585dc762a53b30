package dev.sceneflow.processor.saves;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.ValueParser;
import dev.sceneflow.model.value.Scalar;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.SavedParts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The saves.json of an earlier build. Keys that it does not know are skipped. */
final class Release {
  final Map<String, Scene> scenes = new LinkedHashMap<>();

  /** The fields of each group and each layer. */
  final Map<String, Map<String, ValueType>> shared = new LinkedHashMap<>();

  /** Those of them that are game-wide layers. */
  final Set<String> gameWide = new HashSet<>();

  final Map<String, Parts> types = new LinkedHashMap<>();

  private final Set<String> typeNames;

  /**
   * A saved scene.
   *
   * @param with the groups and layers that are saved with it
   * @param entrances the ids that doors pass, by place
   */
  record Scene(
      boolean bottom,
      List<String> with,
      List<Push> pushes,
      Map<String, List<String>> entrances,
      Map<String, ValueType> arguments,
      Map<String, ValueType> fields) {}

  /** A push, and the scenes that can stand in the place which it makes. */
  record Push(String name, Optional<String> onResult, List<String> scenes) {}

  /** A scalar or a named type, or else {@code list}, {@code set} or {@code map} of others. */
  record ValueType(String name, List<ValueType> of) {
    @Override
    public String toString() {
      return of.isEmpty()
          ? name.replaceAll("\\b[a-z_]\\w*\\.", "")
          : of.stream()
              .map(ValueType::toString)
              .collect(joining(", ", Generated.capitalized(name) + "<", ">"));
    }
  }

  /** A record, an enum or a sealed type. A constant or a place has no entry in {@code types}. */
  record Parts(SavedParts.Kind kind, List<String> names, Map<String, ValueType> types) {}

  private Release(Value root) throws FatalFault {
    Value version = required(root, "version", Kind.NUMBER);
    if (!version.asWholeNumber().equals(Optional.of((long) ShapeFile.VERSION))) {
      throw wrong(
          version.position(),
          "It has version "
              + version.text()
              + ", and this SceneFlow reads version "
              + ShapeFile.VERSION
              + ".");
    }
    List<Value.Member> named = required(root, "types", Kind.OBJECT).members();
    typeNames = named.stream().map(Value.Member::key).collect(Collectors.toSet());
    for (Value.Member type : named) {
      types.put(type.key(), parts(type.value()));
    }
    for (Value.Member scene : required(root, "scenes", Kind.OBJECT).members()) {
      scenes.put(scene.key(), scene(scene.value()));
    }
    for (String key : List.of("groups", "layers")) {
      for (Value.Member each : required(root, key, Kind.OBJECT).members()) {
        shared.put(each.key(), typesIn(each.value(), "fields"));
        if (key.equals("layers")) {
          gameWide.add(each.key());
        }
      }
    }
  }

  static Release parse(byte[] file) throws FatalFault {
    return new Release(ValueParser.parseSave(file));
  }

  private Scene scene(Value scene) throws FatalFault {
    List<Push> pushes = new ArrayList<>();
    for (Value push : optional(scene, "pushes", Kind.LIST).map(Value::items).orElse(List.of())) {
      pushes.add(
          new Push(
              required(push, "name", Kind.TEXT).text(),
              optional(push, "onResult", Kind.TEXT).map(Value::text),
              texts(required(push, "scenes", Kind.LIST))));
    }
    Map<String, List<String>> entrances = new LinkedHashMap<>();
    for (Value.Member place :
        optional(scene, "entrances", Kind.OBJECT).map(Value::members).orElse(List.of())) {
      entrances.put(place.key(), texts(expect(place.value(), Kind.LIST)));
    }
    Optional<Value> with = optional(scene, "with", Kind.LIST);
    return new Scene(
        optional(scene, "bottom", Kind.BOOLEAN)
            .filter(flag -> flag.text().equals("true"))
            .isPresent(),
        with.isPresent() ? texts(with.get()) : List.of(),
        pushes,
        entrances,
        typesIn(scene, "args"),
        typesIn(scene, "fields"));
  }

  private Parts parts(Value type) throws FatalFault {
    for (SavedParts.Kind kind : List.of(SavedParts.Kind.CONSTANT, SavedParts.Kind.PLACE)) {
      Optional<Value> names = optional(type, kind.key(), Kind.LIST);
      if (names.isPresent()) {
        return new Parts(kind, texts(names.get()), Map.of());
      }
    }
    SavedParts.Kind kind =
        optional(type, "subtypes", Kind.OBJECT).isPresent()
            ? SavedParts.Kind.SUBTYPE
            : SavedParts.Kind.COMPONENT;
    Map<String, ValueType> parts = typesIn(type, kind.key());
    return new Parts(kind, List.copyOf(parts.keySet()), parts);
  }

  private Map<String, ValueType> typesIn(Value object, String key) throws FatalFault {
    Map<String, ValueType> found = new LinkedHashMap<>();
    for (Value.Member member : required(object, key, Kind.OBJECT).members()) {
      found.put(member.key(), type(member.value()));
    }
    return found;
  }

  private ValueType type(Value type) throws FatalFault {
    if (type.kind() == Kind.TEXT
        && (typeNames.contains(type.text()) || Scalar.named(type.text()).isPresent())) {
      return new ValueType(type.text(), List.of());
    }
    if (type.members().size() == 1) {
      String key = type.members().get(0).key();
      Value of = type.members().get(0).value();
      if (key.equals("list") || key.equals("set")) {
        return new ValueType(key, List.of(type(of)));
      } else if (key.equals("map") && of.items().size() == 2) {
        return new ValueType(key, List.of(type(of.items().get(0)), type(of.items().get(1))));
      }
    }
    throw wrong(
        type.position(), "Found " + type.describe() + ", which is no type that the file has.");
  }

  private static List<String> texts(Value list) throws FatalFault {
    for (Value item : list.items()) {
      expect(item, Kind.TEXT);
    }
    return list.items().stream().map(Value::text).toList();
  }

  private static Value required(Value object, String key, Kind kind) throws FatalFault {
    return optional(object, key, kind)
        .orElseThrow(() -> wrong(object.position(), "This object has no \"" + key + "\"."));
  }

  private static Optional<Value> optional(Value object, String key, Kind kind) throws FatalFault {
    Optional<Value.Member> member = expect(object, Kind.OBJECT).member(key);
    return member.isEmpty() ? Optional.empty() : Optional.of(expect(member.get().value(), kind));
  }

  private static Value expect(Value value, Kind kind) throws FatalFault {
    if (value.kind() != kind) {
      throw wrong(
          value.position(),
          "Found "
              + value.describe()
              + " in place of a JSON "
              + kind.name().toLowerCase(Locale.ROOT)
              + ".");
    }
    return value;
  }

  private static FatalFault wrong(Position position, String message) {
    return new FatalFault(Fault.Kind.DEFINITION_VALUE, position, message);
  }
}
