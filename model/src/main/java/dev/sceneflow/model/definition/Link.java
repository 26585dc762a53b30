package dev.sceneflow.model.definition;

import dev.sceneflow.model.TransitionInfo;
import java.util.List;
import java.util.Map;

/**
 * What a trigger fires.
 *
 * @param arguments each value as Java would spell it, by names such as {@code at.x}
 * @param places the places among the arguments, in the order of the target's parameters
 */
public record Link(TransitionInfo transition, Map<String, String> arguments, List<Target> places) {
  /** A place, and the canonical name of the enum that it is a constant of. */
  public record Target(String type, String place) {}
}
