package dev.sceneflow.model.value;

import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Java type that one JSON scalar or one text makes. */
public enum Scalar {
  BOOLEAN("boolean", "Boolean", Kind.BOOLEAN, "true or false"),
  BYTE("byte", "Byte", Kind.NUMBER, "a whole number from -128 to 127"),
  SHORT("short", "Short", Kind.NUMBER, "a whole number from -32768 to 32767"),
  INT("int", "Integer", Kind.NUMBER, "a whole number that fits an int"),
  LONG("long", "Long", Kind.NUMBER, "a whole number that fits a long"),
  FLOAT("float", "Float", Kind.NUMBER, "a number that fits a float, such as 1.5"),
  DOUBLE("double", "Double", Kind.NUMBER, "a number that fits a double, such as 1.5"),
  CHAR("char", "Character", Kind.TEXT, "one character"),
  STRING("java.lang.String", "String", Kind.TEXT, "a text");

  /** What JSON writes it as. */
  final Kind json;

  /** What a text must be, for messages. */
  final String expected;

  private final String type;
  private final String box;

  Scalar(String type, String box, Kind json, String expected) {
    this.type = type;
    this.box = "java.lang." + box;
    this.json = json;
    this.expected = expected;
  }

  public static Optional<Scalar> named(String typeName) {
    return Arrays.stream(values())
        .filter(scalar -> scalar.type.equals(typeName) || scalar.box.equals(typeName))
        .findFirst();
  }

  /** Empty if the JSON is no value of this type. */
  public Optional<Object> read(Value value) {
    // Typed text may have spaces around a character. In quotes they are part of it.
    boolean fits = value.kind() == json && (this != CHAR || value.text().length() == 1);
    return fits ? parse(value.text()) : Optional.empty();
  }

  /** What JSON must be, for messages. */
  public String expectedInJson() {
    return expected + (json == Kind.TEXT ? ", in quotes" : "");
  }

  /**
   * Whether each value of this type, once written as JSON, reads as the same value of the other.
   */
  public boolean fitsIn(Scalar other) {
    return switch (this) {
      case BYTE, SHORT -> other.json == Kind.NUMBER && other.compareTo(this) >= 0;
      case INT -> other == INT || other == LONG || other == DOUBLE;
      case FLOAT -> other == FLOAT || other == DOUBLE;
      case CHAR -> other.json == Kind.TEXT;
      case BOOLEAN, LONG, DOUBLE, STRING -> other == this;
    };
  }

  /** Empty if the text is no value of this type. */
  public Optional<Object> parse(String text) {
    String bare = text.length() == 1 ? text : text.strip();
    try {
      return Optional.ofNullable(
          switch (this) {
            case BOOLEAN -> parseBoolean(bare);
            case BYTE -> new BigDecimal(bare).byteValueExact();
            case SHORT -> new BigDecimal(bare).shortValueExact();
            case INT -> new BigDecimal(bare).intValueExact();
            case LONG -> new BigDecimal(bare).longValueExact();
            case FLOAT -> unlessOverflowed(Float.valueOf(bare), bare);
            case DOUBLE -> unlessOverflowed(Double.valueOf(bare), bare);
            case CHAR -> bare.length() == 1 ? bare.charAt(0) : null;
            case STRING -> text;
          });
    } catch (NumberFormatException | ArithmeticException notOfThisType) {
      return Optional.empty();
    }
  }

  String madeUp(String name) {
    return switch (this) {
      case BOOLEAN -> "false";
      case CHAR -> "a";
      case STRING -> name;
      default -> "1";
    };
  }

  private static @Nullable Boolean parseBoolean(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> null;
    };
  }

  private static @Nullable Number unlessOverflowed(Number number, String text) {
    return Double.isInfinite(number.doubleValue()) && !text.endsWith("Infinity") ? null : number;
  }
}
