package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the custom properties in one file, and lays them over those that are inherited. */
final class PropertyReader {
  static final Value NONE = Value.emptyObject(Position.START);

  private static final int MAX_VALUES = 1_000_000;
  private static final int MAX_DEPTH = 32;

  private final String file;
  private final Classes classes;
  private final Allowance allowance;

  PropertyReader(String file, Classes classes) {
    this(
        file,
        classes,
        new Allowance(
            MAX_VALUES,
            "A file may have %d properties, counting those that are inherited. Split it into several."));
  }

  private PropertyReader(String file, Classes classes, Allowance allowance) {
    this.file = file;
    this.classes = classes;
    this.allowance = allowance;
  }

  /** An element's properties, over the defaults of its class. */
  Value withDefaults(Element owner, String type) throws FatalFault {
    return inherit(own(owner), defaults(type, owner.position()));
  }

  Value own(Element owner) throws FatalFault {
    return members(nested(owner), owner.position(), 0);
  }

  /** The defaults of a class, for something at {@code user}. */
  Value defaults(String type, Position user) throws FatalFault {
    return defaults(type, user, 0);
  }

  /**
   * Adds what {@code own} lacks. That is said to be where {@code own} is, which is in this file.
   */
  Value inherit(Value own, Value inherited) throws FatalFault {
    if (inherited.members().isEmpty()) {
      return own;
    }
    allowance.spend(inherited.members().size(), own.position());
    Map<String, Member> all = new LinkedHashMap<>();
    own.members().forEach(member -> all.put(member.key(), member));
    for (Member base : inherited.members()) {
      Member given = all.get(base.key());
      if (given == null) {
        all.put(base.key(), moved(base, own.position()));
      } else if (given.value().kind() == Kind.OBJECT) {
        all.put(
            base.key(),
            new Member(base.key(), given.position(), inherit(given.value(), base.value())));
      }
    }
    return object(all, own.position());
  }

  private Value defaults(String type, Position user, int depth) throws FatalFault {
    List<Element> members = classes.membersOf(type);
    if (members.isEmpty()) {
      return NONE;
    }
    try {
      return new PropertyReader(classes.file(), classes, allowance).members(members, user, depth);
    } catch (FatalFault e) {
      throw new FatalFault(e.fault().kind(), user, e.fault().message());
    }
  }

  private static List<Element> nested(Element owner) {
    return owner.child("properties").map(all -> all.children("property")).orElse(List.of());
  }

  private Value members(List<Element> properties, Position position, int depth) throws FatalFault {
    Map<String, Member> members = new LinkedHashMap<>();
    for (Element property : properties) {
      String name = property.get("name");
      members.put(name, new Member(name, property.position(), value(property, depth + 1)));
    }
    return object(members, position);
  }

  private Value value(Element property, int depth) throws FatalFault {
    Position at = property.positionOf("value");
    allowance.spend(1, at);
    if (depth > MAX_DEPTH) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_LIMIT,
          at,
          "Properties may be nested "
              + MAX_DEPTH
              + " deep. Flatten them, or mend the class that holds itself.");
    }
    String text =
        property.attribute("value") != null
            ? property.get("value")
            : property.get("default") + property.text();
    return switch (property.get("type")) {
      case "class" ->
          inherit(
              members(nested(property), at, depth),
              defaults(property.get("propertytype"), at, depth));
      case "list" -> {
        List<Value> items = new ArrayList<>();
        for (Element item : property.children("item")) {
          items.add(value(item, depth + 1));
        }
        yield new Value(Kind.LIST, at, "", items, List.of());
      }
      case "file" ->
          Value.scalar(
              Kind.TEXT, at, text.isEmpty() ? "" : ResourcePaths.resolve(file, text).orElse(text));
      default -> Value.scalar(kindOf(text), at, text);
    };
  }

  /** Many maps leave numbers as strings. A number can still be asked for as it was written. */
  private static Kind kindOf(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Kind.BOOLEAN;
    }
    return Attributes.isNumber(text) ? Kind.NUMBER : Kind.TEXT;
  }

  private Member moved(Member member, Position to) throws FatalFault {
    return new Member(member.key(), to, moved(member.value(), to));
  }

  private Value moved(Value value, Position to) throws FatalFault {
    allowance.spend(value.items().size() + value.members().size(), to);
    List<Value> items = new ArrayList<>();
    for (Value item : value.items()) {
      items.add(moved(item, to));
    }
    List<Member> members = new ArrayList<>();
    for (Member member : value.members()) {
      members.add(moved(member, to));
    }
    return new Value(value.kind(), to, value.text(), List.copyOf(items), List.copyOf(members));
  }

  private static Value object(Map<String, Member> members, Position position) {
    return new Value(Kind.OBJECT, position, "", List.of(), List.copyOf(members.values()));
  }
}
