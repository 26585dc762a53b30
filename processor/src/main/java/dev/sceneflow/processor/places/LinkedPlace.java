package dev.sceneflow.processor.places;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.Place;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place whose triggers have been checked against the flow. */
record LinkedPlace(PlaceFolder folder, PlaceSource source, PlaceInfo info) {
  Place reported() {
    return new Place(
        source.name(), source.start(), info.doors().stream().map(LinkedPlace::reported).toList());
  }

  private static Place.TriggerLink reported(PlaceInfo.Door door) {
    TransitionInfo transition = door.link().transition();
    String place = door.link().places().stream().findFirst().map(PlaceName::place).orElse(null);
    return new Place.TriggerLink(door.id(), transition.name(), transition.to().orElse(null), place);
  }

  Stream<PlaceName> targets() {
    return info.doors().stream().flatMap(door -> door.link().places().stream());
  }

  Diagnostic unreachable(@Nullable PlaceName from, Severity severity) {
    String cause =
        from == null
            ? "No trigger of another place leads to it"
            : "A trigger of %s leads to it, but that place is not reached either"
                .formatted(Spelling.quote(from.place()));
    String constant = Names.simple(folder.typeName()) + "." + source.constant();
    String message =
        "No run reaches the place %s. %s, and no code names %s. Add a trigger that leads here, or delete the file."
            .formatted(Spelling.quote(source.name()), cause, constant);
    return folder.diagnose(Check.UNREACHABLE_PLACE.code(), severity, source.start(), message);
  }
}
