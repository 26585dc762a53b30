package dev.sceneflow.model;

import dev.sceneflow.annotations.Check;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The severity of each check, immutable. It is to {@link TransitionTable#check(CheckPolicy)} what
 * {@code -Asceneflow.check.<code>} and {@code -Asceneflow.strict} are to the compiler.
 */
public final class CheckPolicy {
  private final Map<Check, Severity> severities;
  private final boolean strict;

  private CheckPolicy(Map<Check, Severity> severities, boolean strict) {
    this.severities = severities;
    this.strict = strict;
  }

  /** The severities that the compiler uses when it is given no option. */
  public static CheckPolicy defaults() {
    Map<Check, Severity> severities = new EnumMap<>(Check.class);
    for (Check check : Check.values()) {
      severities.put(check, defaultOf(check));
    }
    return new CheckPolicy(severities, false);
  }

  private static Severity defaultOf(Check check) {
    return switch (check) {
      case UNREACHABLE, BACK_UNDERFLOW, RESULT_MISMATCH, INSTANT_CYCLE -> Severity.ERROR;
      case PUSH_CYCLE, DEAD_END, TRAP, UNUSED_TRANSITION, UNREACHABLE_PLACE -> Severity.WARNING;
      case CYCLE -> Severity.NOTE;
    };
  }

  /** Returns this policy with another severity for one check. */
  public CheckPolicy with(Check check, Severity severity) {
    Map<Check, Severity> changed = new EnumMap<>(severities);
    changed.put(check, Objects.requireNonNull(severity, "severity"));
    return new CheckPolicy(changed, strict);
  }

  /** Returns this policy with every warning an error, including those that are set later. */
  public CheckPolicy strict() {
    return new CheckPolicy(severities, true);
  }

  /** The severity that the check's findings get. */
  public Severity severityOf(Check check) {
    Severity severity = Objects.requireNonNull(severities.get(check), "check");
    return strict && severity == Severity.WARNING ? Severity.ERROR : severity;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CheckPolicy that
        && severities.equals(that.severities)
        && strict == that.strict;
  }

  @Override
  public int hashCode() {
    return Objects.hash(severities, strict);
  }

  @Override
  public String toString() {
    return (strict ? "strict " : "") + severities;
  }
}
