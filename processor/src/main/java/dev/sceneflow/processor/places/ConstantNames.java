package dev.sceneflow.processor.places;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names a place's enum constant: {@code oldTown} and "old town" both give {@code OLD_TOWN}. */
final class ConstantNames {
  private static final Pattern WORD_START = Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}]+");

  private ConstantNames() {}

  /** The constant's name, unless the place's has no letter or digit. */
  static Optional<String> of(String place) {
    String spaced =
        WORD_START.matcher(Normalizer.normalize(place, Normalizer.Form.NFC)).replaceAll(" ");
    String name =
        WORD.matcher(spaced)
            .results()
            .map(word -> word.group().toUpperCase(Locale.ROOT))
            .collect(Collectors.joining("_"));
    if (name.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name);
  }

  /** Maps are often named by coordinates. The constants of JSON places have never had signs. */
  static String withSigns(String place) {
    return place.replaceAll("(?<![\\p{L}\\p{N}])-(?=\\d)", " minus ");
  }
}
