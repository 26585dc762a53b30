package dev.sceneflow.model;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.checks.Violation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that a check found in a flow. Scenes are given by their classes' canonical names. */
public final class Finding {
  private final Violation violation;
  private final Severity severity;

  Finding(Violation violation, Severity severity) {
    this.violation = violation;
    this.severity = severity;
  }

  /** The check that found it. */
  public Check check() {
    return violation.check();
  }

  /** How much it matters under the policy in force; never {@link Severity#OFF}. */
  public Severity severity() {
    return severity;
  }

  /** The compiler's text: {@code [sceneflow:<code>]}, what is wrong, the proof, and the fix. */
  public String message() {
    return "[sceneflow:" + check().code() + "] " + violation.text();
  }

  /** The scene that it sits on, where {@code @Scene(allow = ...)} accepts it. */
  public String scene() {
    return violation.scene();
  }

  /** The place of that scene that it sits on, by its file's name without the extension. */
  public Optional<String> place() {
    return Optional.ofNullable(violation.place());
  }

  /** The transition that it sits on, if one is to blame. */
  public Optional<TransitionInfo> transition() {
    return Optional.ofNullable(violation.transition());
  }

  /** Every scene that it is about, in order of name. */
  public List<String> scenes() {
    return violation.scenes();
  }

  /**
   * The transitions that prove it, in order: a shortest run that ends in the fault, or one lap of a
   * cycle. Empty if no run gets there, or if the fault shows at the start.
   */
  public List<TransitionInfo> proof() {
    return violation.proof().get();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Finding that
        && severity == that.severity
        && message().equals(that.message())
        && scenes().equals(that.scenes())
        && transition().equals(that.transition());
  }

  @Override
  public int hashCode() {
    return Objects.hash(severity, violation.text());
  }

  /** The severity and the message. */
  @Override
  public String toString() {
    return severity.code() + ": " + message();
  }
}
