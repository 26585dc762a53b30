package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.FlowReport;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.xml.parsers.DocumentBuilderFactory;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.json.Json;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Writes reports, and finds the outside tools that read them. */
final class Tools {
  /** Held so that its level lasts. Selenium warns that it has no DevTools, which no test uses. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private Tools() {}

  static Path writeAll(FlowReport report, Path directory) {
    assertThat(write(report, directory, EnumSet.allOf(DiagramFormat.class), null)).isEmpty();
    return directory;
  }

  /** Returns the messages of what went wrong. */
  static List<String> write(
      FlowReport report, Path directory, Set<DiagramFormat> diagrams, Path baseline) {
    return Reports.write(report, null, directory, diagrams, baseline).stream()
        .map(Diagnostic::message)
        .toList();
  }

  static Map<String, Object> json(Path file) throws Exception {
    return new Json().toType(Files.readString(file), Json.MAP_TYPE);
  }

  /** Follows keys and indexes into parsed JSON. */
  static Object at(Object json, Object... path) {
    Object value = json;
    for (Object key : path) {
      value = key instanceof Integer i ? ((List<?>) value).get(i) : ((Map<?, ?>) value).get(key);
    }
    return value;
  }

  static Document xml(Path file) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    return factory.newDocumentBuilder().parse(file.toFile());
  }

  /** What a viewer of the SVG file would read. */
  static List<String> texts(Path svg) throws Exception {
    NodeList elements = xml(svg).getElementsByTagName("text");
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < elements.getLength(); i++) {
      texts.add(elements.item(i).getTextContent().replace('\u00a0', ' '));
    }
    return texts;
  }

  static Path program(String name, String debianPackage) {
    for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
      if (Files.isExecutable(Path.of(folder, name))) {
        return Path.of(folder, name);
      }
    }
    return missing(name + " is not on the PATH: apt-get install " + debianPackage);
  }

  static Path mermaid() {
    Path script = Path.of("src/test/mermaid/node_modules/mermaid/dist/mermaid.min.js");
    return Files.exists(script)
        ? script.toAbsolutePath()
        : missing("Mermaid is not installed: npm install --prefix processor/src/test/mermaid");
  }

  /** A headless browser that can resolve no host, so a page has to work offline. */
  static ChromeDriver browser() {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium", "chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--window-size=1400,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium's sandbox refuses to run as root.
    }
    File driver = program("chromedriver", "chromium-driver").toFile();
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  private static Path missing(String reason) {
    if ("true".equals(System.getenv("CI"))) {
      return fail(reason);
    }
    System.err.println("Skipped: " + reason); // Surefire counts skips, but does not say why.
    return abort(reason);
  }
}
