package dev.sceneflow.processor.report.content;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.model.runs.ShortestRuns;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A {@link FlowReport} as the writers need it: in an order that no build can change. */
public final class ReportContent {
  public final TransitionTable table;
  public final SceneNames names;
  public final ShortestRuns runs;
  public final RepositoryPaths paths;

  /** The reachable scenes by distance from the start, and then the others by name. */
  public final List<SceneInfo> nearestFirst;

  /** The worst first. */
  public final List<Diagnostic> findings;

  /** Where the steps of proofs are declared. */
  public final Map<TransitionInfo, SourcePosition> steps;

  private final Map<String, SceneDetails> details;

  public ReportContent(FlowReport report, Path directory) {
    table = report.table();
    details = report.details();
    steps = report.steps();
    names = new SceneNames(table);
    runs = ShortestRuns.of(table);
    paths = new RepositoryPaths(directory);
    nearestFirst =
        Stream.concat(
                runs.reachable().stream().map(table::scene),
                table.scenes().stream().filter(scene -> runs.trailTo(scene.name()).isEmpty()))
            .toList();
    findings =
        report.findings().stream()
            .map(this::portable)
            .sorted(
                Comparator.comparing(Diagnostic::severity, Comparator.reverseOrder())
                    .thenComparing(Diagnostic::message)
                    .thenComparing(finding -> paths.describe(finding.position())))
            .toList();
  }

  /** The finding as the compiler printed it, but for paths, which must not name the checkout. */
  private Diagnostic portable(Diagnostic finding) {
    SourcePosition at = finding.position();
    if (at == null && !finding.scenes().isEmpty()) {
      at = details(finding.scenes().get(0)).position();
    }
    return at == null
        ? finding
        : finding.at(at).with(finding.severity(), paths.shorten(finding.message(), at.file()));
  }

  /** The warnings and errors. Notes are normal, and would colour every game. */
  public List<Diagnostic> seriousFindings() {
    return findings.stream().filter(finding -> finding.severity() != Severity.NOTE).toList();
  }

  /** What is known of a scene beyond the graph, which may be nothing. */
  public SceneDetails details(String scene) {
    return details.getOrDefault(scene, new SceneDetails("", null, List.of()));
  }

  /** The name of the scene's place whose file a finding is in, or empty. */
  public String placeOf(Diagnostic finding, String scene) {
    SourcePosition at = finding.position();
    for (Place place : details(scene).places()) {
      if (at != null && place.position() != null && place.position().file().equals(at.file())) {
        return place.name();
      }
    }
    return "";
  }

  public int placeCount() {
    return details.values().stream().mapToInt(scene -> scene.places().size()).sum();
  }

  /** Reads like {@code 6 scenes, 9 transitions, 1 warning}. */
  public String summary() {
    int errors = (int) findings.stream().filter(Diagnostic::isError).count();
    return Labels.count(table.scenes().size(), "scene")
        + ", "
        + Labels.count(table.transitions().size(), "transition")
        + ifAny(placeCount(), "place")
        + ifAny(table.layers().size(), "layer")
        + ifAny(errors, "error")
        + ifAny(seriousFindings().size() - errors, "warning");
  }

  private static String ifAny(int count, String noun) {
    return count == 0 ? "" : ", " + Labels.count(count, noun);
  }
}
