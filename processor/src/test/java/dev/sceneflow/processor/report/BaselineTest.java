package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sceneflow.processor.report.content.FlowReport;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  /** The least that version 1 promises, and a member from the future. It must stay readable. */
  private static final String VERSION_1 =
      """
      {"version": 1, "future": [{"scenes": 7}],
       "scenes": [{"name": "game.S0"}, {"name": "game.Café"}],
       "transitions": [{"from": "game.S0", "kind": "REPLACE", "to": "game.S1"},
                       {"from": "game.S0", "kind": "REPLACE", "to": "game.S1"},
                       {"from": "game.Café", "kind": "EXIT"},
                       {"kind": "RESET", "to": "game.S0"}],
       "findings": []}
      """;

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void listsWhatWasAddedAndRemoved(String encoding) throws Exception {
    Path baseline = root.resolve("old.json");
    Files.writeString(
        baseline, "\ufeff" + VERSION_1.replace("\n", "\r\n"), Charset.forName(encoding));

    assertThat(compareWith(baseline)).isEmpty();

    assertThat(markdown())
        .contains(
            """
            Since the baseline: 1 scene and 1 transition added; 1 scene and 3 transitions removed.

            ```diff
            + scene game.S1
            - scene game.Café
            + game.S1 replace game.S0
            - (anywhere) reset game.S0
            - game.Café exit
            - game.S0 replace game.S1
            ```
            """);
  }

  @Test
  void flowIsUnchangedFromItsOwnReport() throws Exception {
    FlowReport report = Flows.adventure(root);
    Tools.write(report, root, Set.of(), null);

    Tools.write(report, root, Set.of(), root.resolve("flow.json"));

    assertThat(markdown()).contains("No scene or transition was added or removed");
  }

  @Test
  void missingBaselineIsNamedAndReportsAreStillWritten() throws Exception {
    Path missing = root.resolve("none.json");

    assertThat(compareWith(missing).get(0)).contains(missing + " does not exist");
    assertThat(markdown()).contains("The baseline does not exist.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `` | is empty
          [] | should have an object at line 1, column 1
          <html> | is not JSON at line 1
          {"scenes": [{"name": "a | is cut off at line 1
          {"version": 2} | has version 2, and this SceneFlow reads version 1
          {"scenes": []} | has no "transitions"
          {"scenes": {}} | should have a list
          {"scenes": [], "scenes": []} | Duplicate field 'scenes'
          {"scenes": [{}]} | has a scene with no "name"
          {"scenes": [{"name": 3}]} | should have a string
          {"transitions": [{"kind": "JUMP"}]} | the unknown kind "JUMP"
          {"transitions": [{"kind": "PUSH", "from": "a"}]} | has a transition with no "to"
          {"scenes": [], "transitions": []} {} | goes on after the end
          """)
  void brokenBaselineGetsItsCause(String contents, String cause) throws Exception {
    List<String> problems = compareWith(Files.writeString(root.resolve("old.json"), contents));

    assertThat(problems).hasSize(1);
    assertThat(problems.get(0)).contains(cause);
  }

  @Test
  void baselineInALegacyEncodingIsRefusedAndNotMisread() throws Exception {
    Path baseline = Files.writeString(root.resolve("old.json"), VERSION_1, ISO_8859_1);

    assertThat(compareWith(baseline).get(0)).contains("is not valid UTF-8 at line 2");
  }

  @Test
  void hugeFileIsRefusedUnread() throws Exception {
    Path baseline = root.resolve("game.zip");
    try (RandomAccessFile sparse = new RandomAccessFile(baseline.toFile(), "rw")) {
      sparse.setLength(65 << 20);
    }

    assertThat(compareWith(baseline).get(0)).contains("is larger than 64 MiB");
  }

  private List<String> compareWith(Path baseline) {
    return Tools.write(Flows.ring(2, 1, root), root, Set.of(), baseline);
  }

  private String markdown() throws Exception {
    return Files.readString(root.resolve("flow.md"));
  }
}
