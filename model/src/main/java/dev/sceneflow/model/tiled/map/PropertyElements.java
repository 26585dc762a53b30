package dev.sceneflow.model.tiled.map;

import static dev.sceneflow.model.tiled.map.Draft.get;

import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.util.HashMap;
import java.util.Map;

/** Retells the custom properties of a JSON file as XML. */
final class PropertyElements {
  private PropertyElements() {}

  /** A list of properties, or an object of bare values: a class's members, or a file before 1.2. */
  static Draft of(Value json, Value types) {
    Draft all = new Draft("properties", json);
    json.items().forEach(property -> all.add(typed("property", property)));
    Map<String, Value> typeOf = new HashMap<>();
    types.members().forEach(type -> typeOf.put(type.key(), type.value()));
    for (Member member : json.members()) {
      Draft property =
          new Draft("property", member.value())
              .set("name", Value.scalar(Kind.TEXT, member.position(), member.key()))
              .set("type", typeOf.getOrDefault(member.key(), PropertyReader.NONE));
      all.add(holding(property, member.value()));
    }
    return all;
  }

  private static Draft typed(String name, Value json) {
    return holding(
        new Draft(name, json)
            .set("name", get(json, "name"))
            .set("type", get(json, "type"))
            .set("propertytype", get(json, "propertytype"))
            .set("propertytype", get(json, "propertyType")),
        get(json, "value"));
  }

  private static Draft holding(Draft property, Value value) {
    if (value.kind() == Kind.OBJECT) {
      property.set("type", Value.scalar(Kind.TEXT, value.position(), "class"));
      return property.add(of(value, PropertyReader.NONE));
    }
    if (value.kind() == Kind.LIST) {
      property.set("type", Value.scalar(Kind.TEXT, value.position(), "list"));
      for (Value item : value.items()) {
        property.add(
            get(item, "value").kind() == Kind.NULL
                ? holding(new Draft("item", item), item)
                : typed("item", item));
      }
    }
    return property.set("value", value);
  }
}
