package dev.sceneflow.processor.report;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.model.internal.ShortestRuns;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A {@link FlowReport} as the writers need it: in an order that no build can change. */
final class Subject {
  final TransitionTable table;
  final SceneNames names;
  final ShortestRuns runs;
  final RepositoryPaths paths;

  /** The reachable scenes by distance from the start, and then the others by name. */
  final List<SceneInfo> nearestFirst = new ArrayList<>();

  /** The worst first. */
  final List<Diagnostic> findings = new ArrayList<>();

  /** Where the steps of proofs are declared. */
  final Map<TransitionInfo, SourcePosition> steps;

  private final Map<String, SceneDetails> details;

  Subject(FlowReport report, Path reportDirectory) {
    table = report.table();
    details = report.details();
    steps = report.steps();
    names = new SceneNames(table);
    runs = ShortestRuns.of(table);
    paths = new RepositoryPaths(reportDirectory);
    for (String scene : runs.reachable()) {
      nearestFirst.add(table.scene(scene));
    }
    for (SceneInfo scene : table.scenes()) {
      if (runs.trailTo(scene.name()).isEmpty()) {
        nearestFirst.add(scene);
      }
    }
    for (Diagnostic finding : report.findings()) {
      findings.add(portable(finding));
    }
    if (findings.size() > 1) {
      findings.sort(
          Comparator.comparing(Diagnostic::severity, Comparator.reverseOrder())
              .thenComparing(Diagnostic::message)
              .thenComparing(finding -> paths.describe(finding.position())));
    }
  }

  /** The finding as the compiler printed it, but for paths, which must not name the checkout. */
  private Diagnostic portable(Diagnostic finding) {
    SourcePosition position = finding.position();
    if (position == null && !finding.scenes().isEmpty()) {
      position = details(finding.scenes().get(0)).position();
    }
    return position == null
        ? finding
        : finding
            .at(position)
            .with(finding.severity(), paths.shorten(finding.message(), position.file()));
  }

  SceneDetails details(String scene) {
    return details.getOrDefault(scene, SceneDetails.NONE);
  }

  /** The name of the scene's place whose file a finding is in, or empty. */
  String placeOf(Diagnostic finding, String scene) {
    SourcePosition at = finding.position();
    for (Place place : details(scene).places()) {
      if (at != null && place.position() != null && place.position().file().equals(at.file())) {
        return place.name();
      }
    }
    return "";
  }

  int placeCount() {
    int places = 0;
    for (SceneInfo scene : table.scenes()) {
      places += details(scene.name()).places().size();
    }
    return places;
  }

  /** Reads like {@code 6 scenes, 9 transitions, 1 warning}. */
  String summary() {
    List<String> parts = new ArrayList<>();
    parts.add(Labels.count(table.scenes().size(), "scene"));
    parts.add(Labels.count(table.transitions().size(), "transition"));
    if (placeCount() > 0) {
      parts.add(Labels.count(placeCount(), "place"));
    }
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      int count = 0;
      for (Diagnostic finding : findings) {
        count += finding.severity() == severity ? 1 : 0;
      }
      if (count > 0) {
        parts.add(Labels.count(count, severity.code()));
      }
    }
    return String.join(", ", parts);
  }
}
