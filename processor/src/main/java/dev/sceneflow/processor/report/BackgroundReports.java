package dev.sceneflow.processor.report;

import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.report.content.SaveReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes the reports on a thread of its own, while javac has classes to analyse and to write. */
public final class BackgroundReports {
  private final Path directory;
  private final Set<DiagramFormat> diagrams;
  private CompletableFuture<List<Diagnostic>> work;

  /** Starts on the layout, which no finding that is yet to come can change. */
  public BackgroundReports(FlowReport draft, Path directory, Set<DiagramFormat> diagrams) {
    this.directory = directory;
    this.diagrams = diagrams;
    work =
        CompletableFuture.supplyAsync(
            () -> {
              Reports.layOutAhead(draft, directory, diagrams);
              return List.of();
            },
            BackgroundReports::start);
  }

  /** See {@link Reports#write}. */
  public void write(FlowReport report, @Nullable SaveReport saves, @Nullable Path baseline) {
    work =
        work.thenApplyAsync(
            none -> Reports.write(report, saves, directory, diagrams, baseline),
            BackgroundReports::start);
  }

  /** Waits for the files, and returns a warning for each thing that went wrong. */
  public List<Diagnostic> await() {
    return work.join();
  }

  private static void start(Runnable work) {
    new Thread(work, "sceneflow-reports").start();
  }
}
