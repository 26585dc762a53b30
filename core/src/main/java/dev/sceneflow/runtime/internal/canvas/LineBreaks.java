package dev.sceneflow.runtime.internal.canvas;

/** Where a line of text may end. The JDK's {@code BreakIterator} would allocate in each frame. */
final class LineBreaks {
  /** Chinese and Japanese have no spaces, and break anywhere but before and after these. */
  private static final String NEVER_FIRST = "、。，．・：；？！）」』】〉》”’ー々…ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)";

  private static final String NEVER_LAST = "（「『【〈《“‘(";
  private static final char JOINER = 0x200D;
  private static final char ZERO_WIDTH_SPACE = 0x200B;

  private LineBreaks() {}

  /**
   * Where to cut a line that may reach {@code limit}: between words, or else between characters.
   * Where not even one character fits, the cut is after it all the same.
   */
  static int last(String text, int start, int limit, int end) {
    int firstWord = afterSpaces(text, start, limit);
    for (int cut = limit; cut > firstWord; cut--) {
      if (isBetweenWords(text, cut) && isBetweenCharacters(text, cut)) {
        return cut;
      }
    }
    int cut = limit;
    while (cut > start && !isBetweenCharacters(text, cut)) {
      cut--;
    }
    if (cut == start) {
      do {
        cut++;
      } while (cut < end && !isBetweenCharacters(text, cut));
    }
    return cut;
  }

  static int beforeSpaces(String text, int start, int end) {
    int index = end;
    while (index > start && isSpace(text.charAt(index - 1))) {
      index--;
    }
    return index;
  }

  static int afterSpaces(String text, int start, int end) {
    int index = start;
    while (index < end && isSpace(text.charAt(index))) {
      index++;
    }
    return index;
  }

  /** The index, or the next one if it would split a surrogate pair. */
  static int pastPair(String text, int index) {
    return index < text.length()
            && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index))
        ? index + 1
        : index;
  }

  private static boolean isBetweenWords(String text, int index) {
    char before = text.charAt(index - 1);
    char after = text.charAt(index);
    if (isSpace(before) || isSpace(after)) {
      return true;
    }
    if (before == '-' || before == '–' || before == '—') {
      // Not after the sign of a number.
      return index > 1 && Character.isLetter(text.charAt(index - 2));
    }
    return (needsNoSpaces(before) || needsNoSpaces(after))
        && NEVER_LAST.indexOf(before) < 0
        && NEVER_FIRST.indexOf(after) < 0;
  }

  /** An accent stays with its letter, and the parts of an emoji stay together. */
  private static boolean isBetweenCharacters(String text, int index) {
    return pastPair(text, index) == index
        && Character.getType(text.codePointAt(index)) != Character.NON_SPACING_MARK
        && text.charAt(index) != JOINER
        && text.charAt(index - 1) != JOINER;
  }

  /** A no-break space is none. */
  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || c == ZERO_WIDTH_SPACE;
  }

  /** Ideographs, and the blocks of their punctuation and of kana. */
  private static boolean needsNoSpaces(char c) {
    return Character.isIdeographic(c) || (c >= 0x3000 && c <= 0x30FF);
  }
}
