package dev.sceneflow.benchmarks.harness;

import java.math.BigDecimal;

/** The most time that SceneFlow may take, as a multiple of its peer's. */
public record Target(double ratio, boolean allowsAllocation) {
  /** For a peer that is there only to give a sense of scale. */
  public static final Target NONE = atMost(Double.POSITIVE_INFINITY);

  /** A target for the time alone. */
  public static Target atMost(double ratio) {
    return new Target(ratio, true);
  }

  /** The same target, with no byte allocated. */
  public Target andNoBytes() {
    return new Target(ratio, false);
  }

  String verdict(Figure ours, Figure peer) {
    if (equals(NONE)) {
      return "";
    }
    boolean holds = ours.nanos() <= ratio * peer.nanos() && (allowsAllocation || !ours.allocates());
    return holds ? "yes" : "NO";
  }

  @Override
  public String toString() {
    return equals(NONE)
        ? ""
        : BigDecimal.valueOf(ratio).stripTrailingZeros().toPlainString()
            + (allowsAllocation ? "" : ", 0 B");
  }
}
