package dev.sceneflow.model.definition;

import dev.sceneflow.model.internal.Names;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compares names as people mean them: {@code oldTown}, {@code OLD_TOWN} and "Old town" are one. */
public final class Spelling {
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final int MAX_QUOTED = 60;
  private static final int MAX_LISTED = 12;

  private Spelling() {}

  /** What is left of a name without its case, separators and choice of Unicode form. */
  public static String fold(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    String cased = plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    String composed = Normalizer.normalize(cased, Normalizer.Form.NFC);
    // A final sigma would make the result depend on where the separators were.
    String folded = SEPARATORS.matcher(composed).replaceAll("").replace('ς', 'σ');
    return folded.isEmpty() ? name : folded;
  }

  /** The valid name that is {@code typed}, or else the only one that folds to the same. */
  public static Optional<String> match(String typed, Collection<String> valid) {
    if (valid.contains(typed)) {
      return Optional.of(typed);
    }
    String folded = fold(typed);
    List<String> alike = valid.stream().filter(name -> fold(name).equals(folded)).toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
  }

  /** A sentence with a leading space, which offers the nearest valid name or else lists them. */
  public static String suggest(String typed, Collection<String> valid) {
    String nearest = Names.didYouMean(typed, valid);
    if (!nearest.isEmpty() || valid.isEmpty()) {
      return nearest;
    }
    String listed =
        valid.stream().limit(MAX_LISTED).map(Spelling::quote).collect(Collectors.joining(", "));
    int others = valid.size() - MAX_LISTED;
    return " Use one of " + listed + (others > 0 ? " and " + others + " more." : ".");
  }

  /** A user's text in quotes, on one line and of a length fit for a message. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(MAX_QUOTED)
        .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTED;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }
}
