package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.baseline.BaselineReader;
import dev.sceneflow.processor.report.ci.JsonReport;
import dev.sceneflow.processor.report.ci.MarkdownReport;
import dev.sceneflow.processor.report.ci.SarifReport;
import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.content.SaveReport;
import dev.sceneflow.processor.report.layout.DiagramLayout;
import dev.sceneflow.processor.report.layout.LayoutCache;
import dev.sceneflow.processor.report.picture.FullPicture;
import dev.sceneflow.processor.report.picture.Overview;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.svg.HtmlDiagram;
import dev.sceneflow.processor.report.svg.SvgDiagram;
import dev.sceneflow.processor.report.text.DotDiagram;
import dev.sceneflow.processor.report.text.MermaidDiagram;
import dev.sceneflow.processor.report.text.PlantUmlDiagram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Writes a flow's reports. This runs on every compile, so it loads ELK only for a new picture. */
public final class Reports {
  // Past these, layout takes many seconds and nobody can read the result.
  private static final int MOST_BOXES = 300;
  private static final int MOST_ARROWS = 1200;

  private final List<Diagnostic> warnings = new ArrayList<>();
  private final Path directory;
  private final ReportContent content;
  private final ReportFolder folder;

  private Reports(FlowReport report, Path directory) {
    this.directory = directory;
    content = new ReportContent(report, directory);
    folder = new ReportFolder(directory, problem -> warn("reports", problem));
  }

  /**
   * Writes all that can be written, and returns a warning for each thing that went wrong.
   *
   * @param baseline an earlier {@code flow.json} to compare with
   */
  public static List<Diagnostic> write(
      FlowReport report,
      @Nullable SaveReport saves,
      Path directory,
      Set<DiagramFormat> diagrams,
      @Nullable Path baseline) {
    Reports reports = new Reports(report, directory);
    MarkdownReport markdown = new MarkdownReport(reports.content);
    // The baseline comes first, since it may be the very flow.json that is about to be replaced.
    if (baseline != null) {
      reports.compare(baseline, markdown);
    }
    if (saves != null && saves.release() != null) {
      markdown.savesSince(saves.release(), saves.changes());
    }
    if (reports.folder.create()) {
      reports.writeAll(markdown, diagrams);
      if (saves != null) {
        reports.folder.write("saves.json", saves.shapes());
      }
    }
    return reports.warnings;
  }

  /**
   * Starts filling the layout's cache on a thread of its own, since no finding that is yet to come
   * can change the layout. What goes wrong will again in {@link #write}, and is told then.
   *
   * @return what waits for that thread
   */
  public static Runnable layOutAhead(
      FlowReport draft, Path directory, Set<DiagramFormat> diagrams) {
    if (!needLayout(diagrams)) {
      return () -> {};
    }
    CompletableFuture<?> work =
        CompletableFuture.runAsync(
            () -> {
              Reports reports = new Reports(draft, directory);
              reports.layOut(FullPicture.of(reports.content));
            },
            task -> new Thread(task, "sceneflow-layout").start());
    return () -> work.exceptionally(toldLater -> null).join();
  }

  private static boolean needLayout(Set<DiagramFormat> diagrams) {
    return diagrams.contains(DiagramFormat.SVG) || diagrams.contains(DiagramFormat.HTML);
  }

  private void compare(Path baseline, MarkdownReport markdown) {
    try {
      markdown.changesSince(BaselineReader.read(baseline));
    } catch (BaselineReader.UnusableException | IOException e) {
      String reason =
          e instanceof IOException failure
              ? "cannot be read (" + ReportFolder.reason(failure) + ")"
              : String.valueOf(e.getMessage());
      markdown.unusableBaseline(reason);
      warn(
          "baseline",
          "The baseline %s %s, so nothing was compared. Point -Asceneflow.baseline at the flow.json of an earlier build, or leave the option out."
              .formatted(baseline.toAbsolutePath(), reason));
    }
  }

  private void writeAll(MarkdownReport markdown, Set<DiagramFormat> wanted) {
    Picture full = FullPicture.of(content);
    String json = JsonReport.write(content);
    folder.write("flow.json", json);
    folder.write("flow.sarif", SarifReport.write(content));
    folder.write("flow.md", markdown.finish(full));

    DiagramLayout layout = needLayout(wanted) ? layOut(full) : null;
    String svg = layout == null ? "" : SvgDiagram.write(content, layout);
    for (DiagramFormat diagram : DiagramFormat.values()) {
      String text =
          !wanted.contains(diagram)
              ? ""
              : switch (diagram) {
                case SVG -> svg;
                case HTML -> layout == null ? "" : HtmlDiagram.write(content, layout, svg, json);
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
    Picture picture = Overview.fitting(content, full, MOST_BOXES, MOST_ARROWS);
    try {
      return LayoutCache.layOut(picture, directory);
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      warn(
          "reports",
          "flow.svg and flow.html were not written, since the layout failed: %s. Put all of the processor's dependencies on the processor path, or do without the two by -Asceneflow.diagrams=mermaid,dot,plantuml."
              .formatted(e));
      return null;
    }
  }

  private void warn(String code, String message) {
    warnings.add(Diagnostic.of(code, Severity.WARNING, message, null));
  }
}
