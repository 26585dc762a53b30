package dev.sceneflow.model.definition;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Checks a scene's triggers against its transitions, and their arguments against the targets'. */
public final class TriggerLinker {
  private final String scene;
  private final TransitionTable table;
  private final Map<String, TransitionInfo> transitions = new LinkedHashMap<>();
  private final Function<String, List<? extends ValueShape<?>>> argumentsOf;

  /** Checks the triggers of {@code scene}, given the arguments of any scene by its name. */
  public TriggerLinker(
      TransitionTable table,
      String scene,
      Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    this.scene = scene;
    this.table = table;
    this.argumentsOf = argumentsOf;
    table.from(scene).forEach(transition -> transitions.put(transition.name(), transition));
  }

  /**
   * What {@code trigger} fires, if it names a declared transition. Mistakes go to {@code faults}.
   */
  public Optional<Link> link(TriggerEntry trigger, Faults faults) {
    Faults own = new Faults();
    Optional<Link> link = follow(trigger, own);
    own.list()
        .forEach(
            fault ->
                faults.add(
                    fault.kind(), fault.position(), () -> trigger.subject() + fault.message()));
    return link;
  }

  private Optional<Link> follow(TriggerEntry trigger, Faults faults) {
    Value name = trigger.transition();
    if (name == null) {
      return Optional.empty();
    }
    Optional<TransitionInfo> transition =
        Spelling.match(name.text(), transitions.keySet()).map(transitions::get);
    if (transition.isEmpty()) {
      faults.add(Fault.Kind.TRIGGER_TRANSITION, name.position(), () -> undeclared(name.text()));
    }
    return transition.map(found -> new Link(found, arguments(trigger, found, faults)));
  }

  private ValueCodec.Decoded arguments(TriggerEntry trigger, TransitionInfo fired, Faults faults) {
    List<? extends ValueShape<?>> shapes = fired.to().map(argumentsOf).orElse(List.of());
    DoorProperties door = trigger.door();
    return door == null
        ? ValueCodec.decode(fired.name(), shapes, trigger.arguments(), faults)
        : door.decode(
            fired.name(),
            fired.to().map(table::scene).orElse(null),
            shapes,
            trigger.arguments(),
            faults);
  }

  /** Links all of a place's triggers. */
  public PlaceInfo describe(PlaceName name, DefinitionFile content, Faults faults) {
    List<PlaceInfo.Door> doors = new ArrayList<>();
    for (TriggerEntry trigger : content.triggers()) {
      link(trigger, faults)
          .ifPresent(
              link ->
                  doors.add(
                      new PlaceInfo.Door(trigger.box().labels().id(), trigger.subject(), link)));
    }
    return new PlaceInfo(scene, name, content.objectIds(), doors);
  }

  private String undeclared(String name) {
    String simple = Names.simple(scene);
    return simple
        + " declares no transition "
        + Spelling.quote(name)
        + "."
        + (transitions.isEmpty()
            ? " Add a @Transition to " + simple + "."
            : Spelling.suggest(name, transitions.keySet()));
  }
}
