package dev.sceneflow.model.runs;

import java.util.ArrayList;
import java.util.List;

/** A spot on top of the stack, with all that matters of what is beneath it. */
public final class Situation {
  private final Trail trail;

  /** A bit for each global push whose target is beneath it, or is its own scene. */
  final long refused;

  /** The same, without its own scene. */
  final long beneath;

  final List<Sequel> sequels = new ArrayList<>();

  Situation(Trail trail, long beneath, long refused) {
    this.trail = trail;
    this.beneath = beneath;
    this.refused = refused;
  }

  /** The shortest run to it. */
  public Trail trail() {
    return trail;
  }

  public Spot spot() {
    return trail.spot();
  }

  /** Its spot's moves that have a target, in no particular order. */
  public List<Sequel> sequels() {
    return sequels;
  }

  /** A move, and what it leads to from here. */
  public record Sequel(Move move, Situation to) {}
}
