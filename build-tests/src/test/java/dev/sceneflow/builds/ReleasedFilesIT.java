package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that games keep open whole, in each encoding that the release's docs promise. */
final class ReleasedFilesIT {
  private static final String REPORTS = "generated/game/sceneflow/";
  private static final String MARKED = " with BOM";

  private static Voyage released;
  private Voyage voyage;
  private Project project;

  @BeforeAll
  static void compileWithTheRelease(@TempDir Path folder) throws Exception {
    released = Voyage.compiledBy(Release.jars(), Layout.CLASS_PATH, folder);
  }

  @BeforeEach
  void copyGame(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.copyFrom(released.project(), "");
    voyage = new Voyage(project, released.layout());
  }

  @Test
  void definitions() throws Exception {
    String chart = project.read("resources/charts/chart.json");
    List<String> places = new ArrayList<>(List.of("chart"));
    for (String charset : List.of("UTF-8", "UTF-16BE", "UTF-16LE", "UTF-32BE", "UTF-32LE")) {
      save("resources/charts/" + charset + ".json", chart.replace("\n", "\r"), charset);
      String marked = charset + MARKED;
      save("resources/charts/" + marked + ".json", chart.replace("\n", "\r\n"), marked);
      places.addAll(List.of(charset, marked));
    }

    for (Jars jars : List.of(Release.jars(), Jars.today())) {
      voyage.compile("game", jars).succeeds();
      String read = voyage.on(jars).run("ReadCharts").succeeds();
      assertThat(read.lines().toList()).containsExactlyElementsIn(places);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-8" + MARKED, "UTF-16LE" + MARKED, "UTF-16BE" + MARKED})
  void baseline(String encoding) throws Exception {
    String flow = project.read(REPORTS + "flow.json");
    String edited = "// By hand.\n" + flow.replaceFirst("\\s*}\\s*$", ",}");
    save("baseline.json", encoding.endsWith(MARKED) ? edited : flow, encoding);
    project.write(
        "game/voyage/Editor.java",
        "package voyage; @dev.sceneflow.annotations.Scene(entry = true) final class Editor {}");

    voyage.compile("game", Jars.today()).with("-Asceneflow.baseline=baseline.json").succeeds();

    // Whatever went unread would be listed as new too.
    Page report = new Page("flow.md", project.read(REPORTS + "flow.md"));
    assertThat(report.block("diff", "")).isEqualTo("+ scene voyage.Editor\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-8", "UTF-8" + MARKED, "UTF-16LE" + MARKED, "UTF-16BE" + MARKED, "ISO-8859-1"})
  void settings(String encoding) throws Exception {
    String settings =
        """
        # Where to start.
        scene = sea
        arg.place: "open sea"\s
        arg.ship.name = ' Zoë\\\\Ærø'
        sceneflow.arg.ship.wind=full-gale
        arg.ship.masts=\\
          4
        """;
    save("sceneflow.properties", settings.replace("\n", "\r\n"), encoding);

    assertThat(voyage.on(Jars.today()).develop("Host").succeeds())
        .contains("Drawn: [open sea,  Zoë\\Ærø, FULL_GALE 4]");
  }

  private void save(String file, String text, String encoding) throws IOException {
    Files.writeString(
        project.folder().resolve(file),
        encoding.endsWith(MARKED) ? "\uFEFF" + text : text,
        Charset.forName(encoding.replace(MARKED, "")));
  }
}
