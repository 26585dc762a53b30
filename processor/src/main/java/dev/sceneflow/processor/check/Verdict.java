package dev.sceneflow.processor.check;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Location;
import dev.sceneflow.processor.compiler.Messages;
import dev.sceneflow.processor.compiler.Options;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.places.PlaceFolders;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.report.FlowReport;
import dev.sceneflow.processor.report.ReportOptions;
import dev.sceneflow.processor.report.ReportedFinding;
import dev.sceneflow.processor.report.Reports;
import dev.sceneflow.processor.report.SceneDetails;
import dev.sceneflow.processor.report.SourcePosition;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.RegistryLocation;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the user all that is wrong, and has the reports written. */
public final class Verdict {
  private final CompilerEnv env;
  private final Options options;
  private final FlowSpec flow;
  private final @Nullable RegistryLocation home;
  private final PlaceFolders definitions;
  private final Messages messages;
  private final Map<TransitionInfo, SourcePosition> steps = new HashMap<>();

  /** Judges {@code flow}. */
  public Verdict(
      CompilerEnv env,
      Options options,
      FlowSpec flow,
      @Nullable RegistryLocation home,
      PlaceFolders definitions) {
    this.home = home;
    this.env = env;
    this.options = options;
    this.flow = flow;
    this.definitions = definitions;
    messages = new Messages(env);
  }

  /** Prints the mistakes in declarations, class by class. */
  public void declare(List<Problem> problems) {
    for (Problem problem :
        problems.stream().distinct().sorted(Comparator.comparing(Verdict::classOf)).toList()) {
      Location location = messages.locate(problem.site());
      List<String> scenes = flow.isScene(classOf(problem)) ? List.of(classOf(problem)) : List.of();
      messages.print(
          new ReportedFinding(
              problem.code(),
              options.effective(problem.severity()),
              problem.message(),
              scenes,
              List.of(),
              location.position()),
          location);
    }
  }

  private static String classOf(Problem problem) {
    return problem.site() == null ? "" : problem.site().type();
  }

  /**
   * Checks the flow and writes the reports, now or once javac has analysed the method bodies.
   *
   * @param whole whether javac is compiling all the code that could use a navigator
   * @param handwritten the top-level types of this compile that SceneFlow did not generate
   */
  public void judge(
      @Nullable Path reportFolder, boolean whole, Set<String> handwritten, Set<String> generated) {
    TransitionTable table = flow.table();
    PlaceGraph places = definitions.link(table, flow);
    if (flow.isIntact()) {
      checkGraph(table);
    }
    // A trigger may rightly name a transition that a mistake kept out of the graph.
    for (ReportedFinding fault : flow.isIntact() ? places.faults() : places.faultsOfFiles()) {
      messages.print(fault, messages.locate(siteOf(fault.scenes().get(0))));
    }
    Map<String, SceneDetails> details = Details.gather(env, messages, flow, places, reportFolder);
    Runnable report =
        () -> writeReports(reportFolder, new FlowReport(table, messages.printed(), details, steps));
    if (!whole || messages.failed()) {
      report.run();
      return;
    }
    UnusedTransitions unused = new UnusedTransitions(flow, home, places, messages);
    Map<String, Location> owners = new HashMap<>();
    flow.scenes().stream()
        .filter(scene -> scene.info().definitions().isPresent())
        .forEach(scene -> owners.put(scene.name(), messages.locate(scene.type().site())));
    UsedMembers.gather(
        env.javac().orElseThrow(),
        handwritten,
        generated,
        uses -> {
          if (uses != null) {
            unused.report(uses, options.policy().severityOf(Check.UNUSED_TRANSITION));
            checkPlaces(places, uses, owners);
          }
          report.run();
        });
  }

  private void checkPlaces(PlaceGraph places, UsedMembers uses, Map<String, Location> owners) {
    Severity severity = options.policy().severityOf(Check.UNREACHABLE_PLACE);
    for (ReportedFinding finding : places.unreachable(uses.members(), severity)) {
      messages.print(finding, owners.getOrDefault(finding.scenes().get(0), messages.nowhere()));
    }
  }

  private void checkGraph(TransitionTable table) {
    Map<TransitionInfo, Site> sites = new HashMap<>();
    flow.transitions().forEach(transition -> sites.put(transition.info(), transition.site()));
    for (Finding finding : table.check(options.policy())) {
      Location location =
          messages.locate(culprit(finding).map(sites::get).orElse(siteOf(finding.scene())));
      ReportedFinding reported = ReportedFinding.of(finding, location.position());
      messages.print(reported, location);
      for (TransitionInfo step : reported.proof()) {
        steps.computeIfAbsent(step, key -> messages.locate(sites.get(key)).position());
      }
    }
  }

  /**
   * No message can go in a library, so there the blame falls on the game's last step towards it.
   */
  private Optional<TransitionInfo> culprit(Finding finding) {
    if (!flow.scene(finding.scene()).type().external()) {
      return finding.transition();
    }
    return finding.proof().stream()
        .filter(step -> step.from().filter(from -> !flow.scene(from).type().external()).isPresent())
        .reduce((earlier, later) -> later)
        .or(finding::transition);
  }

  private Site siteOf(String scene) {
    return flow.scene(scene).type().site();
  }

  private void writeReports(@Nullable Path folder, FlowReport report) {
    if (folder != null) {
      for (String problem :
          Reports.write(
              report,
              new ReportOptions(folder, options.diagrams(), options.baseline().orElse(null)))) {
        messages.print(
            new ReportedFinding(
                "reports",
                options.effective(Severity.WARNING),
                problem,
                List.of(),
                List.of(),
                null),
            messages.nowhere());
      }
    }
  }
}
