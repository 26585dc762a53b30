package dev.sceneflow.model.value;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One run of {@link ValueCodec#decode}. It checks now and makes later, so that checking runs none
 * of the game's code.
 */
final class ValueDecoder {
  private final Map<String, PlaceName> places = new LinkedHashMap<>();
  private final List<ValueCodec.Entrance> entrances = new ArrayList<>();
  private final String taker;
  private final Faults faults;

  ValueDecoder(String taker, Faults faults) {
    this.taker = taker;
    this.faults = faults;
  }

  Map<String, PlaceName> places() {
    return places;
  }

  List<ValueCodec.Entrance> entrances() {
    return entrances;
  }

  Supplier<Object[]> members(String prefix, List<? extends ValueShape<?>> shapes, Value object) {
    List<String> names = shapes.stream().map(ValueShape::name).collect(toImmutableList());
    Map<String, Member> given = new HashMap<>();
    Set<String> misspelt = new HashSet<>();
    for (Member member : object.members()) {
      Optional<String> name = Spelling.match(member.key(), names);
      if (name.isEmpty()) {
        Names.nearest(member.key(), names).ifPresent(misspelt::add);
        unknown(prefix, member, names);
        continue;
      }
      Member first = given.putIfAbsent(name.get(), member);
      if (first != null) {
        faults.addRepeat(first, member);
      }
    }
    List<Supplier<?>> values = new ArrayList<>();
    for (ValueShape<?> shape : shapes) {
      Member member = given.get(shape.name());
      if (member != null) {
        value(prefix + shape.name(), shape, member.value()).ifPresent(values::add);
      } else if (!misspelt.contains(shape.name())) {
        missing(prefix + shape.name(), shape, object);
      }
    }
    for (ValueShape<?> shape : shapes) {
      PlaceName place = places.get(shape.entranceOf());
      Member id = given.get(shape.name());
      if (place != null && id != null && id.value().kind() == Kind.TEXT) {
        entrances.add(new ValueCodec.Entrance(place, id.value()));
      }
    }
    return () -> values.stream().map(Supplier::get).toArray();
  }

  private Optional<Supplier<?>> value(String path, ValueShape<?> shape, Value json) {
    return switch (shape.kind()) {
      case SCALAR -> scalar(path, shape.scalar(), json).map(value -> () -> value);
      case ENUM, PLACE -> constant(path, shape, json).map(value -> () -> value);
      case RECORD -> record(path, shape, json);
      case OPAQUE -> opaque(path, shape, json);
    };
  }

  private Optional<Object> scalar(String path, Scalar scalar, Value json) {
    return scalar.read(json).or(() -> wrong(path, json, scalar.expectedInJson()));
  }

  private Optional<Object> constant(String path, ValueShape<?> shape, Value json) {
    boolean isPlace = shape.kind() == ValueShape.Kind.PLACE;
    String noun = isPlace ? "place" : "constant";
    // A place may be called 2, and then quotes are easily forgotten.
    if (json.kind() != Kind.TEXT && json.kind() != Kind.NUMBER) {
      return wrong(path, json, "the name of a " + noun + ", in quotes");
    }
    Optional<String> name = Spelling.match(json.text(), shape.constants().keySet());
    if (name.isEmpty()) {
      faults.add(
          isPlace ? Fault.Kind.TRIGGER_PLACE : Fault.Kind.TRIGGER_ARGUMENT,
          json.position(),
          () ->
              Names.simple(shape.typeName())
                  + " has no "
                  + noun
                  + " "
                  + Spelling.quote(json.text())
                  + "."
                  + (isPlace ? " A place is named by its file." : "")
                  + Spelling.suggest(json.text(), shape.constants().keySet()));
    } else if (isPlace) {
      places.put(path, new PlaceName(shape.typeName(), name.get()));
    }
    return name.map(shape.constants()::get);
  }

  private Optional<Supplier<?>> record(String path, ValueShape<?> shape, Value json) {
    if (json.kind() != Kind.OBJECT) {
      return wrong(
          path, json, "an object with the components of " + Names.simple(shape.typeName()));
    }
    Supplier<Object[]> components = members(path + ".", shape.components(), json);
    return Optional.of(() -> shape.construct(components.get()));
  }

  private <T> Optional<T> opaque(String path, ValueShape<?> shape, Value json) {
    return fault(
        json.position(),
        () ->
            "A file cannot make the "
                + shape.typeName()
                + " that "
                + taker
                + " takes as \""
                + path
                + "\". Make it a primitive, a String, an enum or a record of those, or fire the transition from code.");
  }

  private void unknown(String prefix, Member member, List<String> names) {
    fault(
        member.position(),
        () ->
            taker
                + " takes no argument "
                + Spelling.quote(prefix + member.key())
                + "."
                + (names.isEmpty() ? " Remove it." : Spelling.suggest(member.key(), names)));
  }

  private void missing(String path, ValueShape<?> shape, Value object) {
    fault(
        object.position(),
        () ->
            taker
                + " needs the argument \""
                + path
                + "\" ("
                + Names.simple(shape.typeName())
                + "). Add it to the trigger's \"args\".");
  }

  private <T> Optional<T> wrong(String path, Value json, String expected) {
    return fault(
        json.position(),
        () ->
            "The argument \""
                + path
                + "\" of "
                + taker
                + " must be "
                + expected
                + ", but is "
                + json.describe()
                + ".");
  }

  private <T> Optional<T> fault(Position position, Supplier<String> message) {
    faults.add(Fault.Kind.TRIGGER_ARGUMENT, position, message);
    return Optional.empty();
  }
}
