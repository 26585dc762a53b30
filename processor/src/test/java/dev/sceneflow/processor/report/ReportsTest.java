package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.sceneflow.processor.report.Tools.at;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.FlowReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files for CI, and the folder that holds them. */
class ReportsTest {
  private static final List<String> ALL =
      List.of(
          "flow.svg",
          "flow.html",
          "flow.mmd",
          "flow.dot",
          "flow.puml",
          "flow.md",
          "flow.sarif",
          "flow.json");

  @TempDir Path root;

  @Test
  void jsonHasScenesTransitionsAndFindings() throws Exception {
    Map<String, Object> flow = Tools.json(write(Flows.adventure(root)).resolve("flow.json"));

    assertThat(at(flow, "version")).isEqualTo(1L);
    assertThat(at(flow, "scenes", 0, "name")).isEqualTo("game.Battle");
    assertThat((List<?>) at(flow, "transitions"))
        .containsAtLeast(
            Map.of("from", "game.Title", "kind", "EXIT", "name", "exit"),
            Map.of("kind", "PUSH", "to", "game.Console", "name", "toConsole", "global", true));
    assertThat((Map<?, ?>) at(flow, "findings", 0))
        .containsAtLeast(
            "check", "unreachable", "severity", "error", "scenes", List.of("game.Credits"));
  }

  @Test
  void jsonNamesTheGroupThatATransitionRenews() throws Exception {
    SceneInfo level = SceneInfo.named("game.Level").initial().group("game.Run").build();
    TransitionInfo retry =
        TransitionInfo.reset("game.Level", "retry", "game.Level").renew("game.Run").build();
    TransitionTable table =
        TransitionTable.of(List.of(level), List.of(GroupInfo.named("game.Run")), List.of(retry));

    Path out = write(Flows.report(table, root, Map.of()));

    assertThat(at(Tools.json(out.resolve("flow.json")), "transitions", 0, "renew"))
        .isEqualTo("game.Run");
    assertThat(Files.readString(out.resolve("flow.dot"))).contains("retry renews Run");
  }

  @Test
  void sarifPointsIntoTheRepository() throws Exception {
    Files.createDirectories(root.resolve("my repo/.git"));
    FlowReport report = Flows.adventure(root.resolve("my repo/a game"));

    Object result = at(Tools.json(write(report).resolve("flow.sarif")), "runs", 0, "results", 1);

    assertThat(at(result, "ruleId")).isEqualTo("dead-end");
    assertThat(at(result, "level")).isEqualTo("warning");
    Object location = at(result, "locations", 0, "physicalLocation");
    assertThat(at(location, "artifactLocation", "uri")).isEqualTo("a%20game/src/game/Ending.java");
    assertThat(at(location, "region", "startLine")).isEqualTo(5L);
    assertThat((List<?>) at(result, "codeFlows", 0, "threadFlows", 0, "locations")).hasSize(3);
  }

  @Test
  void mistakeInAFlowWithNoScenesIsReportedAsText() throws Exception {
    String message = "[sceneflow:odd] \"x\"\n```\n# <b>\t\ud800";
    Diagnostic mistake =
        Diagnostic.of("odd", Severity.ERROR, message, null).about(List.of("game.Gone"), List.of());
    TransitionTable empty = TransitionTable.of(List.of(), List.of(), List.of());

    Path out = write(new FlowReport(empty, List.of(mistake), Map.of(), Map.of()));

    assertThat(at(Tools.json(out.resolve("flow.json")), "findings", 0, "message"))
        .isEqualTo(message);
    assertThat(Files.readString(out.resolve("flow.md"))).contains("````text\n[sceneflow:odd]");
    assertThat(Tools.texts(out.resolve("flow.svg"))).contains("odd: Gone");
  }

  @Test
  void bytesDependOnNeitherOrderNorLocaleNorCheckout() throws Exception {
    Path first = write(Flows.adventure(root));
    Path elsewhere = root.resolve("elsewhere");
    FlowReport report = Flows.adventure(elsewhere);
    List<TransitionInfo> transitions = new ArrayList<>(report.table().transitions());
    transitions.sort(Comparator.comparing(way -> way.from().orElse(""), Comparator.reverseOrder()));
    TransitionTable table =
        TransitionTable.of(
            reversed(report.table().scenes()),
            reversed(report.table().groups()),
            reversed(report.table().layers()),
            transitions);
    Locale locale = Locale.getDefault();
    Path second = elsewhere.resolve("out");
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      Tools.writeAll(
          new FlowReport(table, reversed(report.findings()), report.details(), report.steps()),
          second);
    } finally {
      Locale.setDefault(locale);
    }

    for (String name : ALL) {
      assertWithMessage(name)
          .that(Files.readString(second.resolve(name)))
          .isEqualTo(Files.readString(first.resolve(name)));
    }
  }

  @Test
  void diagramsNoLongerAskedForGoButTheUsersFilesStay() throws Exception {
    Path out = write(Flows.adventure(root));
    Files.writeString(out.resolve("flow.dot"), "digraph mine {}");

    assertThat(Tools.write(Flows.adventure(root), out, Set.of(DiagramFormat.MERMAID), null))
        .isEmpty();

    assertThat(ALL.stream().filter(name -> Files.exists(out.resolve(name))).toList())
        .containsExactly("flow.mmd", "flow.dot", "flow.md", "flow.sarif", "flow.json");
  }

  @Test
  void folderThatCannotBeMadeIsOneClearProblem() throws Exception {
    Path file = Files.createFile(root.resolve("taken"));

    assertThat(Tools.write(Flows.adventure(root), file, Set.of(), null))
        .containsExactly(
            "[sceneflow:reports] Cannot make the folder "
                + file
                + ": a file is in the way. Make it"
                + " writable, or name another folder with -Asceneflow.reports=DIR.");
  }

  @Test
  void fileThatCannotBeWrittenStopsNoOther() throws Exception {
    Files.createDirectory(root.resolve("flow.json"));

    List<String> problems = Tools.write(Flows.adventure(root), root, Set.of(), null);

    assertThat(problems).hasSize(1);
    assertThat(problems.get(0)).contains("Cannot write " + root.resolve("flow.json"));
    assertThat(Files.exists(root.resolve("flow.md"))).isTrue();
  }

  @Test
  void hugeFlowGetsAnOverviewThatSaysSo() throws Exception {
    Path out = write(Flows.ring(2000, 5, root));

    String caveat =
        "An overview of 2000 scenes, by distance from the start: the flow is too large to draw whole.";
    assertThat(Tools.texts(out.resolve("flow.svg"))).containsAtLeast(caveat, "S0 … S249");
    assertThat(Files.readString(out.resolve("flow.md"))).contains(caveat);
    assertThat(Files.readString(out.resolve("flow.dot"))).contains("s_S1999 -> s_S4 ");
  }

  private Path write(FlowReport report) {
    return Tools.writeAll(report, root.resolve("out"));
  }

  private static <T> List<T> reversed(List<T> items) {
    List<T> reversed = new ArrayList<>(items);
    Collections.reverse(reversed);
    return reversed;
  }
}
