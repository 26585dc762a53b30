package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.CustomProperties;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How the properties of an object that was drawn in an editor fill its transition's arguments.
 * Those that no argument asks for are the game's own.
 *
 * @param subject starts each message about it, since an editor shows no lines
 * @param renames for an argument's dotted name, the property that fills it, if that has another
 *     name
 */
public record DoorProperties(String subject, Map<String, String> renames) {
  private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(tmx|tmj|json)$");

  /** Reads each {@code argument=property}, and passes over what is none. */
  public static Map<String, String> parse(List<String> args) {
    Map<String, String> renames = new LinkedHashMap<>();
    for (String arg : args) {
      String[] sides = arg.split("=", 2);
      if (sides.length == 2 && !sides[0].trim().isEmpty() && !sides[1].trim().isEmpty()) {
        renames.put(sides[0].trim(), sides[1].trim());
      }
    }
    return renames;
  }

  /** Whether an object has this property, or one that fills a component of it. */
  public static boolean mentions(Value properties, String name) {
    return find(properties, name).isPresent()
        || properties.members().stream().anyMatch(member -> member.key().startsWith(name + "."));
  }

  ValueCodec.Decoded decode(
      String taker,
      @Nullable SceneInfo target,
      List<? extends ValueShape<?>> shapes,
      Value properties,
      Faults faults) {
    List<ValueShape<?>> filled = new ArrayList<>();
    List<Value.Member> members = new ArrayList<>();
    for (ValueShape<?> shape : shapes) {
      pick(shape.name(), shape.name(), shape, properties, taker, faults)
          .ifPresent(
              member -> {
                filled.add(shape);
                members.add(
                    shape.kind() == ValueShape.Kind.PLACE
                        ? asPlace(member, shape, target)
                        : member);
              });
    }
    return ValueCodec.decode(taker, filled, object(members, properties), faults);
  }

  /** The value for the argument at {@code path}. Empty, and a fault, if a property is missing. */
  private Optional<Value.Member> pick(
      String path, String usual, ValueShape<?> shape, Value all, String taker, Faults faults) {
    String property = renames.getOrDefault(path, usual);
    Optional<Value> value;
    if (shape.kind() == ValueShape.Kind.RECORD) {
      List<Value.Member> components = new ArrayList<>();
      for (ValueShape<?> component : shape.components()) {
        String suffix = "." + component.name();
        pick(path + suffix, property + suffix, component, all, taker, faults)
            .map(
                member ->
                    component.kind() == ValueShape.Kind.PLACE
                        ? asPlace(member, component, null)
                        : member)
            .ifPresent(components::add);
      }
      value =
          Optional.of(object(components, all))
              .filter(whole -> components.size() == shape.components().size());
    } else if (shape.kind() == ValueShape.Kind.OPAQUE) {
      // The decoder tells that no property would do.
      value = Optional.of(all);
    } else {
      value =
          find(all, property)
              .filter(found -> isGiven(found, shape))
              .map(found -> convert(found, shape));
      if (value.isEmpty()) {
        faults.add(
            Fault.Kind.TRIGGER_ARGUMENT,
            all.position(),
            () -> missing(taker, path, property, shape, all));
      }
    }
    return value.map(found -> new Value.Member(shape.name(), found.position(), found));
  }

  /** A dot leads into a property that is of a class, unless a property has the whole name. */
  private static Optional<Value> find(Value properties, String name) {
    int dot = name.indexOf('.');
    return CustomProperties.find(properties, name)
        .or(
            () ->
                dot < 0
                    ? Optional.empty()
                    : CustomProperties.find(properties, name.substring(0, dot))
                        .flatMap(inner -> find(inner, name.substring(dot + 1))));
  }

  /** A class's default is often the empty text, which only a plain string can mean. */
  private static boolean isGiven(Value value, ValueShape<?> shape) {
    boolean isEmpty = value.kind() == Value.Kind.TEXT && value.text().isEmpty();
    return !isEmpty || (shape.typeName().equals("java.lang.String") && shape.entranceOf() == null);
  }

  /** Makes of a property's text what the argument takes, if it can. */
  private static Value convert(Value value, ValueShape<?> shape) {
    if (value.kind() == Value.Kind.OBJECT || value.kind() == Value.Kind.LIST) {
      return value;
    }
    String text = value.text();
    if (shape.kind() != ValueShape.Kind.SCALAR) {
      return Value.scalar(Value.Kind.TEXT, value.position(), text);
    }
    try {
      Value typed = ValueCodec.encode(shape, ValueCodec.parse("", shape, text)).orElseThrow();
      return Value.scalar(typed.kind(), value.position(), typed.text());
    } catch (IllegalArgumentException toldByTheDecoder) {
      return value;
    }
  }

  /** A place may be given as a file. One in another folder is left as it is, to be refused. */
  private static Value.Member asPlace(
      Value.Member given, ValueShape<?> shape, @Nullable SceneInfo target) {
    Value value = given.value();

    if (value.kind() != Value.Kind.TEXT || shape.constants().containsKey(value.text())) {
      return given;
    }
    String[] steps = ("./" + value.text()).split("[/\\\\]", -1);
    String folder = steps[steps.length - 2];
    String name = EXTENSION.matcher(steps[steps.length - 1]).replaceAll("");
    boolean elsewhere =
        target != null
            && Names.simple(shape.typeName()).equals(target.simpleName() + "Definition")
            && !folder.equals(".")
            && !("/" + target.definitions().orElse(folder)).endsWith("/" + folder);
    return elsewhere
        ? given
        : new Value.Member(
            given.key(), given.position(), Value.scalar(Value.Kind.TEXT, value.position(), name));
  }

  private static String missing(
      String taker, String path, String property, ValueShape<?> shape, Value all) {
    List<String> others =
        all.members().stream()
            .map(Value.Member::key)
            .filter(key -> !key.equals(property))
            .collect(toImmutableList());
    return String.format(
        "%s needs the argument \"%s\" (%s). Give this object a value for the property %s.%s",
        taker,
        path,
        Names.simple(shape.typeName()),
        Spelling.quote(property),
        Names.nearest(property, others)
            .map(near -> " It has " + Spelling.quote(near) + ".")
            .orElse(""));
  }

  private static Value object(List<Value.Member> members, Value at) {
    return new Value(Value.Kind.OBJECT, at.position(), "", List.of(), members);
  }
}
