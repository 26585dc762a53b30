package dev.sceneflow.benchmarks.harness;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;

/** What one piece of work takes, and what it allocates on the heap if that was measured. */
public record Figure(double nanos, OptionalDouble bytes) {
  /** A time alone. */
  public static Figure of(double nanos) {
    return new Figure(nanos, OptionalDouble.empty());
  }

  /** The same time, for work whose allocation says nothing. */
  public Figure timeOnly() {
    return of(nanos);
  }

  /** JMH allocates a little in each iteration, so under two bytes an operation count as none. */
  boolean allocates() {
    return bytes.orElseThrow() >= 2;
  }

  static String rounded(double number, int digits) {
    return BigDecimal.valueOf(number).round(new MathContext(digits)).toPlainString();
  }

  @Override
  public String toString() {
    String[] units = {"ns", "us", "ms", "s"};
    int unit = Math.max(0, Math.min(3, (int) Math.log10(nanos) / 3));
    String time = rounded(nanos / Math.pow(1000, unit), 3) + " " + units[unit];
    return bytes.isEmpty()
        ? time
        : String.format(
            Locale.ROOT, "%s, %d B", time, allocates() ? Math.round(bytes.getAsDouble()) : 0);
  }
}
