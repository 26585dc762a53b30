package dev.sceneflow.model.json;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.internal.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Collects one file's faults, so that one build shows them all. */
public final class Faults {
  private static final int MAX_FAULTS = 50;

  private final List<Fault> found = new ArrayList<>();

  /** The message is made only if it is kept, since finding the nearest name is slow. */
  public void add(Fault.Kind kind, Position position, Supplier<String> message) {
    if (found.size() < MAX_FAULTS) {
      found.add(new Fault(kind, position, message.get()));
    }
  }

  public void add(Fault fault) {
    if (found.size() < MAX_FAULTS) {
      found.add(fault);
    }
  }

  /** Notes that {@code second} has the key of {@code first}. */
  public void addRepeat(Value.Member first, Value.Member second) {
    add(
        Fault.Kind.DEFINITION_KEY,
        second.position(),
        () ->
            "The key "
                + Spelling.quote(second.key())
                + " repeats "
                + Spelling.quote(first.key())
                + " of line "
                + first.position().line()
                + ". Keep one of them.");
  }

  /** The faults in file order; only the first few dozen, if there are more. */
  public List<Fault> list() {
    return found.stream()
        .sorted(
            Comparator.comparingInt((Fault fault) -> fault.position().line())
                .thenComparingInt(fault -> fault.position().column()))
        .collect(toImmutableList());
  }
}
