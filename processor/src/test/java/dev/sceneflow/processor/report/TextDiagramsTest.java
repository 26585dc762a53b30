package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import net.sourceforge.plantuml.FileFormat;
import net.sourceforge.plantuml.FileFormatOption;
import net.sourceforge.plantuml.SourceStringReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;

/** Has the real tools draw the text diagrams, and reads the words back from their pictures. */
class TextDiagramsTest {
  private static final List<String> ADVENTURE_WORDS =
      List.of(
          "Main menu",
          "Adventure",
          "Fight",
          "after 1.5 s",
          "newGame(place)",
          "if hasKey",
          "when won",
          "↩ back(Boolean)",
          "from anywhere",
          "town",
          "northGate",
          "Toasts",
          "Hud",
          "via LoadScreen",
          "flee");

  @TempDir static Path root;
  private static Path awkward;
  private static Path adventure;

  @BeforeAll
  static void write() {
    awkward = Tools.writeAll(Flows.awkward(root), root.resolve("awkward"));
    adventure = Tools.writeAll(Flows.adventure(root), root.resolve("adventure"));
  }

  @Test
  void svgShowsTextAsText() throws Exception {
    assertShown(
        Tools.texts(awkward.resolve("flow.svg")), Tools.texts(adventure.resolve("flow.svg")));
  }

  @Test
  void graphvizShowsTextAsText() throws Exception {
    assertShown(graphviz(awkward), graphviz(adventure));
  }

  @Test
  void plantUmlShowsTextAsText() throws Exception {
    assertShown(plantUml(awkward), plantUml(adventure));
  }

  @Test
  void mermaidShowsTextAsText() throws Exception {
    Path page = root.resolve("mermaid.html");
    Files.writeString(
        page,
        "<!DOCTYPE html><meta charset=utf-8><script src='"
            + Tools.mermaid().toUri()
            + "'></script><body>");
    ChromeDriver browser = Tools.browser();
    try {
      browser.get(page.toUri().toString());
      assertShown(mermaid(browser, awkward), mermaid(browser, adventure));
    } finally {
      browser.quit();
    }
  }

  private static void assertShown(List<String> awkwardTexts, List<String> adventureTexts) {
    for (String words : ADVENTURE_WORDS) {
      assertWithMessage("%s in %s", words, adventureTexts)
          .that(occurrences(words, adventureTexts))
          .isAtLeast(1);
    }
    for (String name : List.of("End", "State", "Node", "Graph", "a.Menu", "Über", "$Odd_")) {
      assertWithMessage(name).that(occurrences(name, awkwardTexts)).isAtLeast(1);
    }
    for (String title : Flows.AWKWARD_TITLES) {
      assertWithMessage("%s as a scene, a place and a trigger in %s", title, awkwardTexts)
          .that(occurrences(title, awkwardTexts))
          .isEqualTo(3);
    }
  }

  /** Ignores spaces, since the tools wrap lines. */
  private static int occurrences(String words, List<String> texts) {
    String all = String.join("", texts).replace(" ", "");
    return all.split(Pattern.quote(words.replace(" ", "")), -1).length - 1;
  }

  private static List<String> graphviz(Path reports) throws Exception {
    Path svg = reports.resolve("dot.svg");
    Process dot =
        new ProcessBuilder(Tools.program("dot", "graphviz").toString(), "-Tsvg")
            .redirectInput(reports.resolve("flow.dot").toFile())
            .redirectOutput(svg.toFile())
            .start();
    String errors = new String(dot.getErrorStream().readAllBytes(), UTF_8);
    assertWithMessage(errors).that(dot.waitFor()).isEqualTo(0);
    return Tools.texts(svg);
  }

  private static List<String> plantUml(Path reports) throws Exception {
    Tools.program("dot", "graphviz");
    Path svg = reports.resolve("plantuml.svg");
    try (OutputStream out = Files.newOutputStream(svg)) {
      new SourceStringReader(Files.readString(reports.resolve("flow.puml")))
          .outputImage(out, new FileFormatOption(FileFormat.SVG));
    }
    // PlantUML draws this title well, but its own SVG writer leaves the ">" unescaped.
    Files.writeString(svg, Files.readString(svg).replace("c ]]>", "c ]]&gt;"));
    return Tools.texts(svg);
  }

  private static List<String> mermaid(ChromeDriver browser, Path reports) throws Exception {
    Object error =
        browser.executeAsyncScript(
            """
            const [text, id, done] = arguments;
            mermaid.render(id, text).then(
                result => { document.body.innerHTML = result.svg; done(null); },
                error => done(String(error)));
            """,
            Files.readString(reports.resolve("flow.mmd")),
            reports.getFileName().toString());
    assertThat(error).isNull();
    Object shown =
        browser.executeScript(
            "return [...document.querySelectorAll('text')].map(e => e.textContent).join('\\n')");
    return shown.toString().lines().toList();
  }
}
