package dev.sceneflow.processor.check;

import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the model's checks of the graph, and puts each finding on the annotation to blame. */
public final class GraphFindings {
  private final FlowSpec flow;
  private final Map<TransitionInfo, Site> sites = new HashMap<>();

  public GraphFindings(FlowSpec flow) {
    this.flow = flow;
    flow.transitions().forEach(transition -> sites.put(transition.info(), transition.site()));
  }

  /** None if a mistake has kept something out of the graph, since they would not be true. */
  public List<Diagnostic> check(TransitionTable table, CheckPolicy policy) {
    return flow.isIntact()
        ? table.check(policy).stream()
            .map(finding -> Diagnostic.of(finding, siteOf(finding)))
            .toList()
        : List.of();
  }

  public @Nullable Site siteOf(TransitionInfo transition) {
    return sites.get(transition);
  }

  /**
   * No message can go in a library, so there the blame falls on the game's last step towards it.
   */
  private Site siteOf(Finding finding) {
    ClassSpec scene = flow.scene(finding.scene()).type();
    Optional<TransitionInfo> lastOwn =
        scene.external()
            ? finding.proof().stream().filter(this::isOwn).reduce((earlier, later) -> later)
            : Optional.empty();
    return lastOwn.or(finding::transition).map(sites::get).orElse(scene.site());
  }

  private boolean isOwn(TransitionInfo step) {
    return step.from().filter(from -> !flow.scene(from).type().external()).isPresent();
  }
}
