package dev.sceneflow.runtime.internal.watch;

import java.util.Locale;

/** Sizes and counts as people read them. */
public final class Amounts {
  private Amounts() {}

  public static String bytes(long bytes) {
    if (bytes < 1 << 10) {
      return count(bytes, "byte");
    }
    return bytes < 1 << 20
        ? String.format(Locale.ROOT, "%.1f KiB", bytes / 0x1p10)
        : String.format(Locale.ROOT, "%.1f MiB", bytes / 0x1p20);
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
