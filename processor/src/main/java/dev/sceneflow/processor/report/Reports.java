package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a flow's reports. This runs on every compile, in a cold JVM, so the common path keeps to
 * loops and string builders, and loads neither ELK nor a JSON library.
 */
public final class Reports {
  // Past these, layout takes many seconds and nobody can read the result.
  private static final int MOST_BOXES = 300;
  private static final int MOST_ARROWS = 1200;

  private final List<Diagnostic> problems = new ArrayList<>();
  private final Subject subject;
  private final ReportFolder folder;
  private final ReportFolder cacheFolder;
  private final Set<DiagramFormat> wanted;

  private Reports(FlowReport report, ReportOptions options) {
    subject = new Subject(report, options.directory());
    folder = new ReportFolder(options.directory(), problem -> warn("reports", problem));
    // A cache that cannot be written costs only time, so its problems are dropped.
    cacheFolder = new ReportFolder(LayoutCache.folderFor(options.directory()), problem -> {});
    wanted = options.diagrams();
  }

  /** Writes all that can be written, and returns a warning for each thing that went wrong. */
  public static List<Diagnostic> write(FlowReport report, ReportOptions options) {
    Reports reports = new Reports(report, options);
    // The baseline comes first, since it may be the very flow.json that is about to be replaced.
    MarkdownReport markdown = reports.compareWith(options.baseline());
    if (reports.folder.create()) {
      reports.writeAll(markdown);
    }
    return List.copyOf(reports.problems);
  }

  private void warn(String code, String message) {
    problems.add(Diagnostic.of(code, Severity.WARNING, message, null));
  }

  private MarkdownReport compareWith(@Nullable Path baseline) {
    MarkdownReport markdown = new MarkdownReport(subject);
    if (baseline != null) {
      try {
        markdown.changesSince(BaselineReader.read(baseline));
      } catch (BaselineReader.UnusableException e) {
        markdown.unusableBaseline(String.valueOf(e.getMessage()));
        warn(
            "baseline",
            "The baseline "
                + baseline.toAbsolutePath()
                + " "
                + e.getMessage()
                + ", so nothing was compared. Point -Asceneflow.baseline at the flow.json of an"
                + " earlier build, or leave the option out.");
      }
    }
    return markdown;
  }

  private void writeAll(MarkdownReport markdown) {
    Picture full = FullPicture.of(subject);
    String json = JsonReport.write(subject);
    folder.write("flow.json", json);
    folder.write("flow.sarif", SarifReport.write(subject));
    folder.write("flow.md", markdown.finish(full));

    DiagramLayout layout =
        wanted.contains(DiagramFormat.SVG) || wanted.contains(DiagramFormat.HTML)
            ? layOut(full)
            : null;
    String svg = layout == null ? "" : SvgDiagram.write(subject, layout);
    for (DiagramFormat diagram : DiagramFormat.values()) {
      String text =
          !wanted.contains(diagram)
              ? ""
              : switch (diagram) {
                case SVG -> svg;
                case HTML -> layout == null ? "" : HtmlDiagram.write(subject, layout, svg, json);
                case MERMAID -> MermaidDiagram.write(full);
                case DOT -> DotDiagram.write(full);
                case PLANTUML -> PlantUmlDiagram.write(full);
              };
      if (text.isEmpty()) {
        folder.discard(diagram);
      } else {
        folder.write(diagram.fileName, text);
      }
    }
  }

  private @Nullable DiagramLayout layOut(Picture full) {
    DiagramLayout layout =
        new DiagramLayout(Overview.fitting(subject, full, MOST_BOXES, MOST_ARROWS));
    LayoutCache cache = new LayoutCache(layout);
    if (!cache.restore(cacheFolder.read(LayoutCache.FILE_NAME))) {
      try {
        ElkLayout.apply(layout);
      } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
        warn(
            "reports",
            "flow.svg and flow.html were not written, since the layout failed: "
                + e
                + ". Put all of the processor's dependencies on the processor path, or do"
                + " without the two by -Asceneflow.diagrams=mermaid,dot,plantuml.");
        return null;
      }
      if (cacheFolder.create()) {
        cacheFolder.write(LayoutCache.FILE_NAME, cache.save());
      }
    }
    return layout;
  }
}
