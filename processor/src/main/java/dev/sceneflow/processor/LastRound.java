package dev.sceneflow.processor;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.checks.Violation;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.value.PlaceName;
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
import dev.sceneflow.processor.report.content.SaveReport;
import dev.sceneflow.processor.report.content.SceneDetails;
import dev.sceneflow.processor.saves.SaveCheck;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SceneSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the user all that is wrong, and has the reports written. */
final class LastRound {
  private final CompilerEnv env;
  private final Options options;
  private final FlowSpec flow;
  private final PlannedTypes planned;
  private final DiagnosticPrinter printer;
  private final Map<TransitionInfo, SourcePosition> steps = new HashMap<>();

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
    GraphFindings graph =
        new GraphFindings(flow, table, places, options.policy, printer::positionOf);
    Map<Boolean, List<Violation>> byStranding =
        graph.check(Set.of(), Mentions.UNKNOWN).stream()
            .collect(Collectors.partitioningBy(Violation::strands));
    List<Violation> strandings = requireNonNull(byStranding.get(true));
    printFindings(requireNonNull(byStranding.get(false)), graph);
    places.faults().forEach(printer::print);

    // A library has no saves of its own, and a game's tests are no release.
    boolean isGame = planned.location() != null && !planned.isTestOfAnotherGame();
    SaveReport saves =
        isGame
            ? SaveCheck.run(flow, table, places, options.saves, printer::print).orElse(null)
            : null;
    Path folder = reportFolder();
    Map<String, SceneDetails> details = details(places, folder);
    Supplier<FlowReport> report = () -> new FlowReport(table, printer.printed(), details, steps);
    boolean later = whole && printer.printed().stream().noneMatch(Diagnostic::isError);
    Runnable awaitLayout =
        later && folder != null
            ? Reports.layOutAhead(report.get(), folder, options.diagrams)
            : () -> {};
    Consumer<@Nullable Set<String>> finish =
        used -> {
          if (used == null) {
            printFindings(strandings, graph);
          } else {
            checkUses(table, places, graph, used);
          }
          awaitLayout.run();
          if (folder != null) {
            Reports.write(report.get(), saves, folder, options.diagrams, options.baseline)
                .forEach(printer::print);
          }
        };
    if (!later) {
      finish.accept(null);
      return;
    }
    flow.scenes().forEach(scene -> printer.pin(scene.type().site()));
    flow.transitions().forEach(transition -> printer.pin(transition.site()));
    UsedMembers.gather(env.javac().orElseThrow(), handwritten, generated, finish);
  }

  /** What the code names tells more of who is stranded, so those findings have waited for this. */
  private void checkUses(
      TransitionTable table, PlaceGraph places, GraphFindings graph, Set<String> used) {
    UnusedTransitions unused = new UnusedTransitions(flow, table, planned.location(), places, used);
    // A game may name any place of a library.
    Severity unreachable =
        planned.isLibrary() ? Severity.OFF : options.policy.severityOf(Check.UNREACHABLE_PLACE);
    Set<PlaceName> unreached = unreachable == Severity.OFF ? Set.of() : places.unreached(used);
    List<Violation> strandings =
        graph.check(unreached, unused).stream().filter(Violation::strands).toList();
    printFindings(strandings, graph);
    Set<TransitionInfo> explained =
        strandings.stream().flatMap(found -> found.idle().stream()).collect(Collectors.toSet());
    unused
        .describe(explained, options.policy.severityOf(Check.UNUSED_TRANSITION))
        .forEach(printer::print);
    places.describe(unreached, unreachable).forEach(printer::print);
  }

  private void printFindings(List<Violation> violations, GraphFindings graph) {
    List<Diagnostic> cycles = new ArrayList<>();
    for (Violation found : violations) {
      Diagnostic finding = graph.describe(found);
      finding.proof().forEach(step -> steps.computeIfAbsent(step, graph::positionOf));
      if (found.check() == Check.CYCLE && finding.severity() == Severity.NOTE) {
        cycles.add(finding);
      } else {
        printer.print(finding);
      }
    }
    printer.printAsOneLine(cycles);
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
}
