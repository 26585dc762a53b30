package dev.sceneflow.model.tiled.map;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.json.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An element of XML, or what JSON has in its place, that knows where it was written.
 *
 * @param text all the characters directly inside it, which start at its position
 */
record Element(
    String name,
    Position position,
    List<Attribute> attributes,
    List<Element> children,
    String text) {

  @Nullable Attribute attribute(String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return attribute;
      }
    }
    return null;
  }

  /** An attribute's value, or empty if there is none. */
  String get(String name) {
    Attribute attribute = attribute(name);
    return attribute == null ? "" : attribute.value();
  }

  /** Where an attribute's value is, or else the element. */
  Position positionOf(String name) {
    Attribute attribute = attribute(name);
    return attribute == null ? position : attribute.position();
  }

  /** Where a character of the text is. */
  Position positionInText(int offset) {
    Position inner = Position.in(text, offset);
    return new Position(
        position.line() + inner.line() - 1,
        inner.line() == 1 ? position.column() + offset : inner.column());
  }

  /** The first child of this name. */
  Optional<Element> child(String name) {
    for (Element child : children) {
      if (child.name().equals(name)) {
        return Optional.of(child);
      }
    }
    return Optional.empty();
  }

  List<Element> children(String name) {
    return children.stream().filter(child -> child.name().equals(name)).collect(toImmutableList());
  }

  /** An attribute, at the position of its value. */
  record Attribute(String name, String value, Position position) {}
}
