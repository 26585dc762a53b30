package dev.sceneflow.model.internal;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Compares names as people mean them: {@code oldTown}, {@code OLD_TOWN} and "Old town" are one.
 * {@code cell_1_11} and {@code cell_11_1} are two, as are {@code hp+} and {@code hp-}.
 */
public final class Spelling {
  /** What is neither a letter, a digit nor a separator. */
  private static final String SYMBOL = "\\p{S}#%&*@";

  /** All symbols but the sign of a number. */
  private static final Pattern SYMBOLS = Pattern.compile("(?!\\+\\p{N})[" + SYMBOL + "]");

  private static final Pattern NOT_IN_A_CONSTANT = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}" + SYMBOL + "]+");
  private static final int MAX_QUOTED = 60;
  private static final int MAX_LISTED = 12;

  private Spelling() {}

  /** What is left of a name without its case, its choice of separators and its Unicode form. */
  public static String fold(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    String cased = plain.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    // A final sigma would make the result depend on where the separators were.
    String text = Normalizer.normalize(cased, Normalizer.Form.NFC).replace('ς', 'σ');
    StringBuilder folded = new StringBuilder();
    int end = 0;
    for (Matcher gap = SEPARATORS.matcher(text); gap.find(); end = gap.end()) {
      folded.append(text, end, gap.start()).append(meaningOf(text, gap.start(), gap.end()));
    }
    folded.append(text, end, text.length());
    return folded.length() == 0 ? name : folded.toString();
  }

  /** Separators mean something only in front of a digit: a minus, a point, or a new number. */
  private static String meaningOf(String text, int start, int end) {
    if (end == text.length() || !Character.isDigit(text.charAt(end))) {
      return "";
    }
    String gap = text.substring(start, end);
    boolean afterDigit = start > 0 && Character.isDigit(text.charAt(start - 1));
    if (gap.endsWith("-") && (start == 0 || gap.length() > 1)) {
      return "-";
    }
    return !afterDigit ? "" : gap.equals(".") ? "." : "_";
  }

  /** The name that is {@code typed}, or else the only one that folds to the same. */
  public static Optional<String> same(String typed, Collection<String> names) {
    return names.contains(typed) ? Optional.of(typed) : only(fold(typed), names, Spelling::fold);
  }

  /**
   * Like {@link #same}, for a name that must be one of {@code valid}. Symbols and signs may then be
   * left out, as the constant {@code SALT_SAND} does for the place "salt &amp; sand".
   */
  public static Optional<String> match(String typed, Collection<String> valid) {
    return same(typed, valid)
        .or(
            () ->
                only(
                    fold(SYMBOLS.matcher(typed).replaceAll("_")),
                    valid,
                    name -> fold(NOT_IN_A_CONSTANT.matcher(name).replaceAll("_"))));
  }

  private static Optional<String> only(
      String folded, Collection<String> names, UnaryOperator<String> fold) {
    List<String> alike =
        names.stream()
            .filter(name -> fold.apply(name).equals(folded))
            .distinct()
            .collect(toImmutableList());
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
