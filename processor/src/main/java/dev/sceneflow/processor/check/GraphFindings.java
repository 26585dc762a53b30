package dev.sceneflow.processor.check;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.checks.FlowChecks;
import dev.sceneflow.model.checks.Violation;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs the model's checks of the graph, and puts each finding on the annotation or in the file to
 * blame.
 */
public final class GraphFindings {
  private final FlowSpec flow;
  private final TransitionTable table;
  private final PlaceGraph places;
  private final CheckPolicy policy;
  private final Function<Site, @Nullable SourcePosition> positions;
  private final Map<TransitionInfo, Site> sites = new HashMap<>();

  public GraphFindings(
      FlowSpec flow,
      TransitionTable table,
      PlaceGraph places,
      CheckPolicy policy,
      Function<Site, @Nullable SourcePosition> positions) {
    this.flow = flow;
    this.table = table;
    this.places = places;
    this.policy = policy;
    this.positions = positions;
    flow.transitions().forEach(transition -> sites.put(transition.info(), transition.site()));
  }

  /** None if a mistake has kept something out of the graph, since they would not be true. */
  public List<Violation> check(Set<PlaceName> unreached, Mentions mentions) {
    return flow.isIntact()
        ? FlowChecks.run(table, places.map(unreached), mentions, policy)
        : List.of();
  }

  public Diagnostic describe(Violation found) {
    Severity severity = policy.severityOf(found.check());
    List<TransitionInfo> proof = found.proof().get();
    Diagnostic diagnostic =
        found.place() != null
            ? places.inFileOf(found, severity)
            : Diagnostic.of(
                found.check().code(),
                severity,
                found.text() + wayIn(found, proof),
                siteOf(found, proof));
    return diagnostic.about(found.scenes(), proof);
  }

  /** Where a transition is declared, if the compiler tells. */
  public @Nullable SourcePosition positionOf(TransitionInfo transition) {
    return positions.apply(requireNonNull(sites.get(transition)));
  }

  /** The mistake behind an underflow is as often in the transition that leads there. */
  private String wayIn(Violation found, List<TransitionInfo> proof) {
    if (found.check() != Check.BACK_UNDERFLOW) {
      return "";
    }
    return proof.stream()
        .limit(proof.size() - 1)
        .filter(step -> step.to().equals(Optional.of(found.scene())))
        .reduce((earlier, later) -> later)
        .map(
            step -> {
              SourcePosition at = positionOf(step);
              return "\n  "
                  + step
                  + " leads there, at "
                  + (at == null
                      ? "its annotation in " + Names.simple(requireNonNull(sites.get(step)).type())
                      : at.file() + ":" + at.line() + ":" + at.column())
                  + ".";
            })
        .orElse("");
  }

  /**
   * No message can go in a library, so there the blame falls on the game's last step towards it.
   */
  private Site siteOf(Violation found, List<TransitionInfo> proof) {
    ClassSpec scene = flow.scene(found.scene()).type();
    Optional<TransitionInfo> lastOwn =
        scene.external()
            ? proof.stream().filter(this::isOwn).reduce((earlier, later) -> later)
            : Optional.empty();
    return lastOwn
        .or(() -> Optional.ofNullable(found.transition()))
        .map(sites::get)
        .orElse(scene.site());
  }

  private boolean isOwn(TransitionInfo step) {
    return step.from().filter(from -> !flow.scene(from).type().external()).isPresent();
  }
}
