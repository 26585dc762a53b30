package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An element's attributes, as the types that Tiled gives them. */
record Attributes(Element element) {
  /** A number as Tiled writes one. Java would also take "NaN", "1f" and hexadecimals. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+]?(?:[0-9]{1,40}(?:\\.[0-9]{0,40})?|\\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,3})?");

  private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

  /** Leaves room to add and multiply a few of them in a float, or to add them in an int. */
  private static final int MAX_MAGNITUDE = 100_000_000;

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  boolean has(String name) {
    return !element.get(name).isEmpty();
  }

  String text(String name, String fallback) {
    return has(name) ? element.get(name).trim() : fallback;
  }

  /** Tiled 1.9 calls it the class, and the others the type. */
  String type(String fallback) {
    return text("class", text("type", fallback));
  }

  double number(String name, double fallback) throws FatalFault {
    return has(name) ? number(name, text(name, "")) : fallback;
  }

  /** A number that is the attribute's value, or a part of it. */
  double number(String name, String text) throws FatalFault {
    double number = isNumber(text) ? Double.parseDouble(text) : Double.POSITIVE_INFINITY;
    if (Math.abs(number) > MAX_MAGNITUDE) {
      throw wrong(name, text, "a number between -1e8 and 1e8");
    }
    return number;
  }

  Point point(String x, String y, Point fallback) throws FatalFault {
    return new Point(number(x, fallback.x()), number(y, fallback.y()));
  }

  int whole(String name, int fallback) throws FatalFault {
    double number = number(name, fallback);
    if (number != Math.rint(number)) {
      throw wrong(name, "a whole number");
    }
    return (int) number;
  }

  int count(String name, int fallback) throws FatalFault {
    int count = whole(name, fallback);
    if (count < 0) {
      throw wrong(name, "0 or more");
    }
    return count;
  }

  int positive(String name) throws FatalFault {
    int count = whole(name, 0);
    if (count <= 0) {
      throw wrong(name, "1 or more");
    }
    return count;
  }

  /** A global tile id with its flips, which fills 32 bits. */
  int cell(String name) throws FatalFault {
    try {
      return Integer.parseUnsignedInt(text(name, "0"));
    } catch (NumberFormatException e) {
      throw wrong(name, "the id of a tile");
    }
  }

  boolean flag(String name, boolean fallback) throws FatalFault {
    return switch (text(name, "")) {
      case "" -> fallback;
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw wrong(name, "1, 0, true or false");
    };
  }

  /** A colour as 0xAARRGGBB. */
  int color(String name, int fallback) throws FatalFault {
    if (!has(name)) {
      return fallback;
    }
    Matcher color = COLOR.matcher(text(name, ""));
    if (!color.matches()) {
      throw wrong(name, "a colour such as #ff8800");
    }
    return Integer.parseUnsignedInt(
        (color.group(1) == null ? "ff" : color.group(1)) + color.group(2), 16);
  }

  FatalFault wrong(String name, String expected) {
    return wrong(name, element.get(name), expected);
  }

  private FatalFault wrong(String name, String text, String expected) {
    return new FatalFault(
        Fault.Kind.DEFINITION_VALUE,
        element.positionOf(name),
        String.format(
            "The \"%s\" of this %s must be %s, but is %s.",
            name, element.name(), expected, text.isEmpty() ? "missing" : Spelling.quote(text)));
  }
}
