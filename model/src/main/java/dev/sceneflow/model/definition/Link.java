package dev.sceneflow.model.definition;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import java.util.List;

/** What a trigger fires. */
public record Link(TransitionInfo transition, ValueCodec.Decoded arguments) {
  /** The places among the arguments, in the order of the target's parameters. */
  public List<PlaceName> places() {
    return arguments.places();
  }
}
