package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Labels;
import dev.sceneflow.model.definition.DefinitionFile.ObjectEntry;
import dev.sceneflow.model.definition.DefinitionFile.SurfaceEntry;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.ValueParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a definition file. {@code definition.schema.json} describes the same format to editors. */
final class DefinitionReader {
  static final int MAX_BYTES = 16 << 20;

  static final List<String> FILE_KEYS =
      List.of(
          "name",
          "objects",
          "staticGeometry",
          "walkableSurfaces",
          "triggers",
          "properties",
          "$schema");
  static final List<String> OBJECT_KEYS = List.of("id", "type", "position", "properties");
  static final List<String> BOX_KEYS =
      List.of("id", "type", "center", "size", "rotation", "properties");
  static final List<String> SURFACE_KEYS = List.of("id", "type", "points", "properties");
  static final List<String> TRIGGER_KEYS =
      List.of("id", "type", "center", "size", "rotation", "transition", "args", "properties");

  private final Faults faults;

  private DefinitionReader(Faults faults) {
    this.faults = faults;
  }

  /** Reads any bytes. If that adds to {@code faults}, the result is only good for more checks. */
  static DefinitionFile read(byte[] bytes, Faults faults) {
    try {
      if (bytes.length > MAX_BYTES) {
        throw new FatalFault(
            Fault.Kind.DEFINITION_LIMIT,
            Position.START,
            "A file may have " + (MAX_BYTES >> 20) + " MiB. Split this place into several.");
      }
      return new DefinitionReader(faults).file(ValueParser.parse(bytes, faults));
    } catch (FatalFault e) {
      faults.add(e.fault());
      return DefinitionFile.empty();
    }
  }

  private DefinitionFile file(Value root) {
    Fields file = new Fields(root, "A definition", FILE_KEYS, faults);
    // Only editors use it, but a wrong type is still a mistake.
    file.text("$schema");
    return new DefinitionFile(
        text(file, "name"),
        properties(file),
        entries(file.list("objects"), "An object", OBJECT_KEYS, this::object),
        entries(file.list("staticGeometry"), "A box", BOX_KEYS, this::box),
        entries(file.list("walkableSurfaces"), "A surface", SURFACE_KEYS, this::surface),
        entries(file.list("triggers"), "A trigger", TRIGGER_KEYS, this::trigger),
        null);
  }

  private <T> List<T> entries(
      List<Value> values, String subject, List<String> keys, BiFunction<Fields, Labels, T> read) {
    Map<String, Position> ids = new HashMap<>();
    List<T> entries = new ArrayList<>();
    for (Value value : values) {
      Fields fields = new Fields(value, subject, keys, faults);
      Optional<Value> id = fields.text("id").filter(text -> !text.text().isEmpty());
      id.ifPresent(text -> claim(text, ids));
      entries.add(
          read.apply(
              fields,
              new Labels(
                  id.map(Value::text).orElse(""), text(fields, "type"), properties(fields))));
    }
    return List.copyOf(entries);
  }

  private void claim(Value id, Map<String, Position> ids) {
    Position first = ids.putIfAbsent(id.text(), id.position());
    if (first != null) {
      faults.add(
          Fault.Kind.DEFINITION_VALUE,
          id.position(),
          () ->
              "The id "
                  + Spelling.quote(id.text())
                  + " is taken on line "
                  + first.line()
                  + ". Give this one another.");
    }
  }

  private ObjectEntry object(Fields fields, Labels labels) {
    return new ObjectEntry(labels, fields.requiredVector("position").orElse(Vector.ZERO), "");
  }

  private BoxEntry box(Fields fields, Labels labels) {
    Vector center = fields.requiredVector("center").orElse(Vector.ZERO);
    Vector size = fields.required("size").flatMap(value -> size(fields, value)).orElse(Vector.ZERO);
    Vector rotation =
        fields
            .optional("rotation")
            .flatMap(value -> rotation(fields, value, size))
            .orElse(Vector.ZERO);
    return new BoxEntry(labels, center, size, rotation, List.of());
  }

  private static Optional<Vector> size(Fields fields, Value value) {
    Optional<Vector> size = fields.vector(value, "\"size\"");
    if (size.isPresent()) {
      value.items().stream()
          .filter(side -> Float.parseFloat(side.text()) <= 0)
          .forEach(side -> fields.wrong(side, "A side's length", "more than 0"));
    }
    return size;
  }

  private static Optional<Vector> rotation(Fields fields, Value value, Vector size) {
    if (value.kind() == Value.Kind.NUMBER) {
      return fields.number(value, "\"rotation\"").map(degrees -> new Vector(0, 0, degrees, 3));
    }
    if (size.length() == 3 && value.items().size() == 3) {
      return fields.vector(value, "\"rotation\"");
    }
    fields.wrong(
        value, "\"rotation\"", "a number of degrees, or a list of three if \"size\" has three");
    return Optional.empty();
  }

  private SurfaceEntry surface(Fields fields, Labels labels) {
    List<Value> values = fields.list("points");
    SurfaceEntry surface =
        new SurfaceEntry(
            labels,
            values.stream()
                .flatMap(point -> fields.vector(point, "A point").stream())
                .collect(toImmutableList()));
    Optional<Value> list =
        fields.required("points").filter(value -> value.kind() == Value.Kind.LIST);
    if (list.isPresent() && surface.points().size() == values.size() && surface.facing() < 0) {
      faults.add(
          Fault.Kind.DEFINITION_VALUE,
          list.get().position(),
          () -> "These points enclose no area. Give three or more, in order around the surface.");
    }
    return surface;
  }

  private TriggerEntry trigger(Fields fields, Labels labels) {
    Optional<Value> transition = fields.text("transition");
    Value arguments =
        fields
            .object("args")
            .orElse(Value.emptyObject(transition.map(Value::position).orElse(fields.position())));
    if (!arguments.members().isEmpty()) {
      fields.require("transition");
    }
    return new TriggerEntry(box(fields, labels), transition.orElse(null), arguments, null);
  }

  private static String text(Fields fields, String key) {
    return fields.text(key).map(Value::text).orElse("");
  }

  private static Value properties(Fields fields) {
    return fields.object("properties").orElse(Value.emptyObject(fields.position()));
  }
}
