package dev.sceneflow.model.definition;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a trigger fires. */
public record Link(TransitionInfo transition, ValueCodec.Decoded arguments) {
  /** The places among the arguments, in the order of the target's parameters. */
  public List<PlaceName> places() {
    return List.copyOf(arguments.places().values());
  }

  /** The place that an argument of this enum passes, other than inside a record. */
  public Optional<PlaceName> placeOf(String type) {
    return arguments.places().entrySet().stream()
        .filter(passed -> !passed.getKey().contains(".") && passed.getValue().type().equals(type))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
