package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import java.util.ArrayList;
import java.util.List;

/** An element that is being made. */
final class Draft {
  private final String name;
  private final Position position;
  private final List<Element.Attribute> attributes = new ArrayList<>();
  private final List<Element> children = new ArrayList<>();
  private final StringBuilder text = new StringBuilder(0);

  Draft(String name, Position position) {
    this.name = name;
    this.position = position;
  }

  Draft(String name, Value json) {
    this(name, json.position());
  }

  String name() {
    return name;
  }

  /** A member's value, or JSON's null with no text. */
  static Value get(Value object, String key) {
    return object
        .member(key)
        .map(Value.Member::value)
        .filter(value -> value.kind() != Kind.NULL)
        .orElseGet(() -> Value.scalar(Kind.NULL, object.position(), ""));
  }

  /**
   * Adds an attribute, unless the value is null, an object or a list. The first of a name counts.
   */
  Draft set(String attribute, Value value) {
    if (value.kind() != Kind.NULL && value.kind() != Kind.OBJECT && value.kind() != Kind.LIST) {
      attributes.add(new Element.Attribute(attribute, value.text(), value.position()));
    }
    return this;
  }

  void set(String attribute, String value) {
    attributes.add(new Element.Attribute(attribute, value, position));
  }

  Draft text(String more) {
    text.append(more);
    return this;
  }

  void append(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  Draft add(Draft child) {
    return add(child.done());
  }

  Draft add(Element child) {
    children.add(child);
    return this;
  }

  Draft add(List<Element> more) {
    children.addAll(more);
    return this;
  }

  Element done() {
    return new Element(name, position, attributes, children, text.toString());
  }
}
