package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import java.util.Locale;

/** Bounds what a small file can be made to grow into, by compression or by inheritance. */
public final class Allowance {
  private final String message;
  private long left;

  /** {@code message} has a {@code %d} for the limit. */
  public Allowance(long limit, String message) {
    this.message = String.format(Locale.ROOT, message, limit);
    left = limit;
  }

  /** Call it before the memory is taken. */
  public void spend(long amount, Position position) throws FatalFault {
    left -= amount;
    if (left < 0) {
      throw new FatalFault(Fault.Kind.DEFINITION_LIMIT, position, message);
    }
  }
}
