package dev.sceneflow.model.definition;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.definition.Value.Kind;
import dev.sceneflow.model.definition.Value.Member;
import dev.sceneflow.model.internal.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Matches one trigger's {@code args} to the parameters of its transition's target. */
final class ArgumentBinder {
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final List<Link.Target> places = new ArrayList<>();
  private final String transition;
  private final Faults faults;

  private ArgumentBinder(String transition, Faults faults) {
    this.transition = transition;
    this.faults = faults;
  }

  static Link bind(
      TransitionInfo transition, List<ArgumentShape> shapes, Value given, Faults faults) {
    ArgumentBinder binder = new ArgumentBinder(transition.name(), faults);
    binder.bindAll("", shapes, given);
    return new Link(
        transition, Collections.unmodifiableMap(binder.texts), List.copyOf(binder.places));
  }

  private void bindAll(String prefix, List<ArgumentShape> shapes, Value object) {
    List<String> names = shapes.stream().map(ArgumentShape::name).toList();
    Map<String, Member> given = new HashMap<>();
    Set<String> misspelt = new HashSet<>();
    for (Member member : object.members()) {
      Optional<String> name = Spelling.match(member.key(), names);
      if (name.isEmpty()) {
        Names.nearest(member.key(), names).ifPresent(misspelt::add);
        fault(
            member.position(),
            () ->
                transition
                    + " takes no argument "
                    + Spelling.quote(prefix + member.key())
                    + "."
                    + (names.isEmpty() ? " Remove it." : Spelling.suggest(member.key(), names)));
        continue;
      }
      Member first = given.putIfAbsent(name.get(), member);
      if (first != null) {
        faults.add(
            Fault.Kind.DEFINITION_KEY, member.position(), () -> Fields.duplicate(first, member));
      }
    }
    for (ArgumentShape shape : shapes) {
      String path = prefix + shape.name();
      Member member = given.get(shape.name());
      if (member != null) {
        bindOne(path, shape, member.value());
      } else if (!misspelt.contains(shape.name())) {
        fault(
            object.position(),
            () ->
                transition
                    + " needs the argument \""
                    + path
                    + "\" ("
                    + Names.simple(shape.type())
                    + "). Add it to the trigger's \"args\".");
      }
    }
  }

  private void bindOne(String path, ArgumentShape shape, Value value) {
    switch (shape.kind()) {
      case PLAIN -> bindPlain(path, shape, value);
      case ENUM, PLACE -> bindChoice(path, shape, value);
      case RECORD -> {
        if (value.kind() == Kind.OBJECT) {
          bindAll(path + ".", shape.components(), value);
        } else {
          wrong(path, value, "an object with the components of " + Names.simple(shape.type()));
        }
      }
    }
  }

  private void bindPlain(String path, ArgumentShape shape, Value value) {
    Optional<PlainType> type = PlainType.named(shape.type());
    if (type.isEmpty()) {
      fault(
          value.position(),
          () ->
              "A file cannot make the "
                  + shape.type()
                  + " that "
                  + transition
                  + " takes as \""
                  + path
                  + "\". Make it a primitive, a String, an enum or a record of those, or fire the transition from code.");
      return;
    }
    type.get()
        .spell(value)
        .ifPresentOrElse(
            text -> texts.put(path, text), () -> wrong(path, value, type.get().expected()));
  }

  private void bindChoice(String path, ArgumentShape shape, Value value) {
    boolean isPlace = shape.kind() == ArgumentShape.Kind.PLACE;
    String noun = isPlace ? "place" : "constant";
    // A place may be called 2, and then quotes are easily forgotten.
    if (value.kind() != Kind.TEXT && value.kind() != Kind.NUMBER) {
      wrong(path, value, "the name of a " + noun + ", in quotes");
      return;
    }
    Optional<String> choice = Spelling.match(value.text(), shape.choices());
    if (choice.isEmpty()) {
      faults.add(
          isPlace ? Fault.Kind.TRIGGER_PLACE : Fault.Kind.TRIGGER_ARGUMENT,
          value.position(),
          () ->
              Names.simple(shape.type())
                  + " has no "
                  + noun
                  + " "
                  + Spelling.quote(value.text())
                  + "."
                  + (isPlace ? " A place is named by its file." : "")
                  + Spelling.suggest(value.text(), shape.choices()));
      return;
    }
    texts.put(path, choice.get());
    if (isPlace) {
      places.add(new Link.Target(shape.type(), choice.get()));
    }
  }

  private void wrong(String path, Value value, String expected) {
    fault(
        value.position(),
        () ->
            "The argument \""
                + path
                + "\" of "
                + transition
                + " must be "
                + expected
                + ", but is "
                + value.describe()
                + ".");
  }

  private void fault(Position position, Supplier<String> message) {
    faults.add(Fault.Kind.TRIGGER_ARGUMENT, position, message);
  }
}
