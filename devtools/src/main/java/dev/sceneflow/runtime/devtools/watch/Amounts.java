package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.internal.scope.Holding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Sizes and counts as people read them. */
public final class Amounts {
  private Amounts() {}

  static String bytes(long bytes) {
    if (bytes < 1 << 10) {
      return count(bytes, "byte");
    }
    return bytes < 1 << 20
        ? String.format(Locale.ROOT, "%.1f KiB", bytes / 0x1p10)
        : String.format(Locale.ROOT, "%.1f MiB", bytes / 0x1p20);
  }

  /** Reads like {@code [2 images (8.0 KiB), 1 timer]}. */
  public static List<String> of(List<Holding> holdings) {
    List<String> phrases = new ArrayList<>();
    for (Holding.Kind kind : Holding.Kind.values()) {
      long[] sizes =
          holdings.stream().filter(each -> each.kind() == kind).mapToLong(Holding::bytes).toArray();
      long total = Arrays.stream(sizes).sum();
      if (sizes.length > 0) {
        phrases.add(
            count(sizes.length, kind.name().toLowerCase(Locale.ROOT))
                + (total == 0 ? "" : " (" + bytes(total) + ")"));
      }
    }
    return phrases;
  }

  private static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
