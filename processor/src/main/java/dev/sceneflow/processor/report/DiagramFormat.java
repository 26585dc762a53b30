package dev.sceneflow.processor.report;

import java.util.Locale;

/** A picture of the flow that a build can ask for. */
public enum DiagramFormat {
  SVG("flow.svg"),
  HTML("flow.html"),
  MERMAID("flow.mmd"),
  DOT("flow.dot"),
  PLANTUML("flow.puml");

  final String fileName;

  DiagramFormat(String fileName) {
    this.fileName = fileName;
  }

  public String option() {
    return name().toLowerCase(Locale.ROOT);
  }
}
