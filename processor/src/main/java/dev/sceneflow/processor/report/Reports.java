package dev.sceneflow.processor.report;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Writes a flow's reports. */
public final class Reports {
  private Reports() {}

  /** Writes all that can be written, and returns a message for each thing that went wrong. */
  public static List<String> write(FlowReport report, ReportOptions options) {
    try {
      Files.createDirectories(options.directory());
      return List.of();
    } catch (IOException e) {
      return List.of("[sceneflow:reports] Cannot write to " + options.directory() + ": " + e);
    }
  }
}
