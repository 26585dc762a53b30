package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One JSON object, read against the keys that it may have. A getter that finds a mistake records it
 * and returns a harmless value, so that reading goes on.
 */
final class Fields {
  /**
   * Far past where a float can place anything usefully, and far short of where its square
   * overflows.
   */
  private static final double MAX_MAGNITUDE = 1e9;

  private final Map<String, Member> members = new HashMap<>();
  private final Set<String> misspelt = new HashSet<>();
  private final Value object;
  private final String subject;
  private final Faults faults;

  /**
   * Reads {@code object}.
   *
   * @param subject what it is, as a sentence starts: "A trigger"
   */
  Fields(Value object, String subject, List<String> keys, Faults faults) {
    this.object = object;
    this.subject = subject;
    this.faults = faults;
    expect(object, Kind.OBJECT, subject, "an object, in braces");
    for (Member member : object.members()) {
      Spelling.match(member.key(), keys)
          .ifPresentOrElse(key -> accept(key, member), () -> refuse(member, keys));
    }
  }

  private void accept(String key, Member member) {
    Member first = members.putIfAbsent(key, member);
    if (first != null) {
      faults.addRepeat(first, member);
    }
  }

  private void refuse(Member member, List<String> keys) {
    Optional<String> meant = Names.nearest(member.key(), keys);
    meant.ifPresent(misspelt::add);
    faults.add(
        Fault.Kind.DEFINITION_KEY,
        member.position(),
        () ->
            subject
                + " has no key "
                + Spelling.quote(member.key())
                + "."
                + Spelling.suggest(member.key(), keys)
                + (meant.isEmpty() ? " The game's own data goes in \"properties\"." : ""));
  }

  Position position() {
    return object.position();
  }

  Optional<Value> optional(String key) {
    return Optional.ofNullable(members.get(key))
        .map(Member::value)
        .filter(value -> value.kind() != Kind.NULL);
  }

  Optional<Value> required(String key) {
    require(key);
    return optional(key);
  }

  void require(String key) {
    // A misspelt key, or something that is no object, has been reported already.
    if (optional(key).isEmpty() && !misspelt.contains(key) && object.kind() == Kind.OBJECT) {
      faults.add(
          Fault.Kind.DEFINITION_KEY,
          position(),
          () -> subject + " needs the key \"" + key + "\". Add it.");
    }
  }

  /** A name of some kind, without the spaces around it. */
  Optional<Value> text(String key) {
    return optional(key)
        .filter(value -> expect(value, Kind.TEXT, Spelling.quote(key), "a text, in quotes"))
        .map(value -> Value.scalar(Kind.TEXT, value.position(), value.text().strip()));
  }

  Optional<Value> object(String key) {
    return optional(key)
        .filter(value -> expect(value, Kind.OBJECT, Spelling.quote(key), "an object, in braces"));
  }

  List<Value> list(String key) {
    return optional(key)
        .filter(
            value -> expect(value, Kind.LIST, Spelling.quote(key), "a list, in square brackets"))
        .map(Value::items)
        .orElse(List.of());
  }

  Optional<Vector> requiredVector(String key) {
    return required(key).flatMap(value -> vector(value, Spelling.quote(key)));
  }

  Optional<Vector> vector(Value value, String name) {
    int length = value.items().size();
    if (length != 2 && length != 3) {
      wrong(value, name, "a list of two or three numbers, such as [4, 2]");
      return Optional.empty();
    }
    List<Float> numbers =
        value.items().stream()
            .flatMap(item -> number(item, "A coordinate").stream())
            .collect(toImmutableList());
    return numbers.size() < length
        ? Optional.empty()
        : Optional.of(
            new Vector(numbers.get(0), numbers.get(1), length == 3 ? numbers.get(2) : 0, length));
  }

  Optional<Float> number(Value value, String name) {
    if (!expect(value, Kind.NUMBER, name, "a number")) {
      return Optional.empty();
    }
    float number = Float.parseFloat(value.text());
    if (Math.abs(number) > MAX_MAGNITUDE) {
      wrong(value, name, "between -1e9 and 1e9");
      return Optional.empty();
    }
    return Optional.of(number);
  }

  void wrong(Value value, String name, String expected) {
    faults.add(
        Fault.Kind.DEFINITION_VALUE,
        value.position(),
        () -> name + " must be " + expected + ", but is " + value.describe() + ".");
  }

  private boolean expect(Value value, Kind kind, String name, String expected) {
    if (value.kind() != kind) {
      wrong(value, name, expected);
    }
    return value.kind() == kind;
  }
}
