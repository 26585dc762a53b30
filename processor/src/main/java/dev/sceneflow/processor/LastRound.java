package dev.sceneflow.processor;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.check.GraphFindings;
import dev.sceneflow.processor.check.UnusedTransitions;
import dev.sceneflow.processor.check.UsedMembers;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.DiagnosticPrinter;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.incremental.SavedDetails;
import dev.sceneflow.processor.places.PlaceFolders;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.read.JavadocSummary;
import dev.sceneflow.processor.read.PlannedTypes;
import dev.sceneflow.processor.report.Reports;
import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.report.content.SceneDetails;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SceneSpec;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells the user all that is wrong, and has the reports written. */
final class LastRound {
  private final CompilerEnv env;
  private final Options options;
  private final FlowSpec flow;
  private final PlannedTypes planned;
  private final DiagnosticPrinter printer;

  LastRound(
      CompilerEnv env,
      Options options,
      FlowSpec flow,
      PlannedTypes planned,
      DiagnosticPrinter printer) {
    this.env = env;
    this.options = options;
    this.flow = flow;
    this.planned = planned;
    this.printer = printer;
  }

  /** Prints mistakes class by class, and each once, however many scenes inherit it. */
  void print(List<Diagnostic> mistakes) {
    for (Diagnostic mistake :
        mistakes.stream().distinct().sorted(Comparator.comparing(LastRound::classOf)).toList()) {
      String type = classOf(mistake);
      printer.print(flow.isScene(type) ? mistake.about(List.of(type), List.of()) : mistake);
    }
  }

  private static String classOf(Diagnostic mistake) {
    return mistake.site() == null ? "" : mistake.site().type();
  }

  /**
   * Checks the flow and writes the reports, now or once javac has analysed the method bodies.
   *
   * @param whole whether javac is compiling all the code that could use a navigator
   * @param handwritten the top-level types of this compile that SceneFlow did not generate
   */
  void judge(PlaceFolders folders, boolean whole, Set<String> handwritten, Set<String> generated) {
    TransitionTable table = flow.table();
    PlaceGraph places = folders.link(table, flow);
    GraphFindings graph = new GraphFindings(flow);
    Map<TransitionInfo, SourcePosition> steps = new HashMap<>();
    for (Diagnostic finding : graph.check(table, options.policy)) {
      printer.print(finding);
      finding
          .proof()
          .forEach(
              step -> steps.computeIfAbsent(step, key -> printer.positionOf(graph.siteOf(key))));
    }
    places.faults().forEach(printer::print);

    Path folder = reportFolder();
    Map<String, SceneDetails> details = details(places, folder);
    Runnable report =
        () -> report(new FlowReport(table, printer.printed(), details, steps), folder);
    if (!whole || printer.printed().stream().anyMatch(Diagnostic::isError)) {
      report.run();
      return;
    }
    flow.scenes().forEach(scene -> printer.pin(scene.type().site()));
    flow.transitions().forEach(transition -> printer.pin(transition.site()));
    UsedMembers.gather(
        env.javac().orElseThrow(),
        handwritten,
        generated,
        used -> {
          if (used != null) {
            checkUses(places, used);
          }
          report.run();
        });
  }

  private void checkUses(PlaceGraph places, Set<String> used) {
    Severity unused = options.policy.severityOf(Check.UNUSED_TRANSITION);
    UnusedTransitions.check(flow, planned.location(), places, used, unused).forEach(printer::print);
    Severity unreachable = options.policy.severityOf(Check.UNREACHABLE_PLACE);
    places.unreachable(used, unreachable).forEach(printer::print);
  }

  private Map<String, SceneDetails> details(PlaceGraph places, @Nullable Path folder) {
    Map<String, SceneDetails> details = new TreeMap<>();
    Set<String> unseen = new HashSet<>();
    for (SceneSpec scene : flow.scenes()) {
      String name = scene.name();
      SourcePosition position = printer.positionOf(scene.type().site());
      details.put(
          name, new SceneDetails(JavadocSummary.of(env, name), position, places.places(name)));
      if (position == null && env.javac().isPresent() && !scene.type().external()) {
        unseen.add(name);
      }
    }
    if (folder != null) {
      SavedDetails.complete(details, unseen, folder);
    }
    return details;
  }

  /** A game's tests must not overwrite its reports, though a build gives both the same options. */
  private @Nullable Path reportFolder() {
    if (options.reports == null) {
      return env.sourceOutput().map(generated -> generated.resolve("sceneflow")).orElse(null);
    }
    return planned.isTestOfAnotherGame() ? options.reports.resolve("test") : options.reports;
  }

  private void report(FlowReport report, @Nullable Path folder) {
    if (folder != null) {
      Reports.write(report, folder, options.diagrams, options.baseline).forEach(printer::print);
    }
  }
}
