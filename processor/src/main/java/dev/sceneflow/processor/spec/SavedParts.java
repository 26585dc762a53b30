package dev.sceneflow.processor.spec;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is saved by name in one type or class.
 *
 * @param dropped the names that earlier releases had, and that restoring leaves out
 * @param migrations those with the most parameters first
 */
public record SavedParts(
    Kind kind,
    TypeName type,
    Site site,
    List<Part> parts,
    List<String> dropped,
    List<Migration> migrations) {

  /** The type's name, for messages. */
  public String owner() {
    return (type instanceof ParameterizedTypeName generic ? generic.rawType : (ClassName) type)
        .simpleName();
  }

  /** The part that has or had this name. */
  public Optional<Part> find(String name) {
    return parts.stream()
        .filter(part -> part.id().equals(name) || part.was().contains(name))
        .findFirst();
  }

  /** What the parts are. */
  public enum Kind {
    ARGUMENT,
    FIELD,
    COMPONENT,
    CONSTANT,
    PLACE,
    SUBTYPE;

    public String noun() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Its key in saves.json. */
    public String key() {
      return this == ARGUMENT ? "args" : noun() + "s";
    }

    /** Whether a value is one of the parts, and not all of them. */
    public boolean isChoice() {
      return this == CONSTANT || this == PLACE || this == SUBTYPE;
    }
  }

  /**
   * One of them.
   *
   * @param name its name in the source
   * @param getter the field, or the call, that reads it
   * @param value null for a constant or a place
   */
  public record Part(
      String id, List<String> was, String name, String getter, @Nullable Typed value, Site site) {
    public Part readBy(String accessor) {
      return new Part(id, was, name, accessor + "()", value, site);
    }

    /** Each name that a save may know it by, its id first. */
    public List<String> names() {
      return Stream.concat(Stream.of(id), was.stream()).distinct().toList();
    }

    public SavedShape shape() {
      return requireNonNull(value).shape();
    }

    public TypeName type() {
      return requireNonNull(value).type();
    }
  }

  /** A type, and how it is saved. */
  public record Typed(TypeName type, SavedShape shape) {}

  /**
   * A method that makes the part {@code to} from the values that an old save has under other names.
   */
  public record Migration(
      String to,
      List<String> from,
      List<Typed> parameters,
      ClassName owner,
      String method,
      Site site) {}
}
