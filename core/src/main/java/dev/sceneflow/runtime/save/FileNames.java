package dev.sceneflow.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.internal.Spelling;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Spells any name so that it is one file's name, on every system and in every locale. What could
 * mean something else is written as in a URL.
 */
final class FileNames {
  private static final int LONGEST = 200;
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9 _.,()'!-]");

  /** Hidden files, "..", and what Windows takes for a device whatever its extension. */
  private static final Pattern SPECIAL =
      Pattern.compile("(?is)[. ].*|(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

  private FileNames() {}

  static String of(String name) {
    String file = spell(name);
    if (name.isEmpty() || file.length() > LONGEST || !nameOf(file).equals(Optional.of(name))) {
      throw new IllegalArgumentException(
          Spelling.quote(name)
              + " cannot name a file. Use 1 to 20 whole characters, or up to "
              + LONGEST
              + " ASCII letters, digits and spaces.");
    }
    return file;
  }

  /** Empty if no name is spelt like this. */
  static Optional<String> nameOf(String file) {
    try {
      return Optional.of(URLDecoder.decode(file, "UTF-8"))
          .filter(name -> !name.isEmpty() && file.length() <= LONGEST && spell(name).equals(file));
    } catch (IllegalArgumentException | UnsupportedEncodingException notOurs) {
      return Optional.empty();
    }
  }

  private static String spell(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    StringBuilder file = new StringBuilder();
    for (int i = 0; i < bytes.length; i++) {
      String each = String.valueOf((char) (bytes[i] & 0xFF));
      boolean plain =
          PLAIN.matcher(each).matches()
              && !(i == 0 && SPECIAL.matcher(name).matches())
              // Windows drops these from the end of a name.
              && !(i == bytes.length - 1 && ". ".contains(each));
      file.append(plain ? each : String.format(Locale.ROOT, "%%%02X", bytes[i]));
    }
    return file.toString();
  }
}
