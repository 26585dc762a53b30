package dev.sceneflow.processor.report.ci;

import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.baseline.FlowOutline;
import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.picture.Overview;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.text.MermaidDiagram;
import java.util.ArrayList;
import java.util.List;

/** Writes flow.md, for a job summary or a pull request. Users' text is only ever shown as code. */
public final class MarkdownReport {
  // Mermaid refuses more than 500 edges or 50,000 characters unless the page that hosts it says so.
  private static final int MOST_BOXES = 150;
  private static final int MOST_ARROWS = 450;
  private static final int MOST_CHARACTERS = 45_000;

  private static final int MOST_FINDINGS = 50;
  private static final int MOST_CHANGES = 200;

  private final StringBuilder out = new StringBuilder();
  private final ReportContent content;

  public MarkdownReport(ReportContent content) {
    this.content = content;
    out.append("## Scene flow\n\n").append(content.summary()).append(".\n");
  }

  /** Adds what was added and removed. */
  public void changesSince(FlowOutline baseline) {
    FlowOutline now = FlowOutline.of(content.table);
    FlowOutline added = now.without(baseline);
    FlowOutline removed = baseline.without(now);
    List<String> lines = new ArrayList<>();
    added.scenes().forEach(scene -> lines.add("+ scene " + scene));
    removed.scenes().forEach(scene -> lines.add("- scene " + scene));
    added.transitions().forEach(transition -> lines.add("+ " + transition));
    removed.transitions().forEach(transition -> lines.add("- " + transition));
    out.append("\n### Changes\n\n");
    if (lines.isEmpty()) {
      out.append("No scene or transition was added or removed since the baseline.\n");
      return;
    }
    out.append("Since the baseline: ").append(tally(added)).append(" added; ");
    out.append(tally(removed)).append(" removed.\n\n");
    fenced("diff", String.join("\n", lines.subList(0, Math.min(MOST_CHANGES, lines.size()))));
    more(lines.size() - MOST_CHANGES, "change");
  }

  /** Adds how the shape of a save has changed. */
  public void savesSince(String release, List<String> changes) {
    out.append("\n### Saves\n\n");
    List<String> lines =
        new ArrayList<>(
            List.of(
                (changes.isEmpty() ? "No change" : "Changes")
                    + " of shape since release "
                    + release));
    changes.stream().limit(MOST_CHANGES).forEach(lines::add);
    if (changes.size() > MOST_CHANGES) {
      lines.add("and " + (changes.size() - MOST_CHANGES) + " more");
    }
    fenced("diff", String.join("\n", lines));
  }

  private static String tally(FlowOutline outline) {
    return Labels.count(outline.scenes().size(), "scene")
        + " and "
        + Labels.count(outline.transitions().size(), "transition");
  }

  /** Says why nothing was compared. */
  public void unusableBaseline(String reason) {
    out.append("\n### Changes\n\nNothing was compared.\n\n");
    fenced("text", "The baseline " + reason + ".");
  }

  /** Adds the findings and the diagram, and returns the whole report. */
  public String finish(Picture full) {
    findings();
    Picture picture = Overview.fitting(content, full, MOST_BOXES, MOST_ARROWS);
    String mermaid = MermaidDiagram.write(picture);
    if (mermaid.length() > MOST_CHARACTERS) {
      picture = Overview.of(content);
      mermaid = MermaidDiagram.write(picture);
    }
    out.append("\n### Diagram\n\n").append(picture.caveat);
    out.append(picture.caveat.isEmpty() ? "" : "\n\n");
    fenced("mermaid", mermaid.stripTrailing());
    return out.toString();
  }

  private void findings() {
    List<Diagnostic> findings = content.findings;
    out.append("\n### Findings\n").append(findings.isEmpty() ? "\nNone.\n" : "");
    for (Diagnostic finding : findings.subList(0, Math.min(MOST_FINDINGS, findings.size()))) {
      out.append("\n**").append(finding.severity().code()).append("** `");
      out.append(finding.code()).append('`');
      String position = content.paths.describe(finding.position()).replace('\n', ' ');
      if (!position.isEmpty()) {
        String ticks = ticksFor(position, "`");
        String pad = ticks.length() > 1 ? " " : "";
        out.append(" in ").append(ticks).append(pad).append(position).append(pad).append(ticks);
      }
      out.append("\n\n");
      fenced("text", finding.message());
    }
    more(findings.size() - MOST_FINDINGS, "finding");
  }

  private void more(int count, String noun) {
    if (count > 0) {
      out.append("\nNot shown: ").append(Labels.count(count, noun)).append(". See `flow.json`.\n");
    }
  }

  private void fenced(String language, String text) {
    String fence = ticksFor(text, "```");
    out.append(fence).append(language).append('\n').append(text).append('\n');
    out.append(fence).append('\n');
  }

  /** A run of backticks that the text cannot close. */
  private static String ticksFor(String text, String shortest) {
    StringBuilder ticks = new StringBuilder(shortest);
    while (text.contains(ticks)) {
      ticks.append('`');
    }
    return ticks.toString();
  }
}
