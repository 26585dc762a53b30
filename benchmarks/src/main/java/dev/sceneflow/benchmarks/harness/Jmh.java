package dev.sceneflow.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs JMH benchmarks by turns, a fork at a time, so that each meets the machine at its best. */
public final class Jmh {
  private static final int FORKS = 4;

  private final Workspace workspace;
  private final List<Entry> entries = new ArrayList<>();

  /** Logs to {@code workspace}. */
  public Jmh(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Enters a benchmark method with no parameters. */
  public Supplier<Figure> enter(Class<?> type, String method) {
    return enter(type, method, Map.of());
  }

  /** Enters a benchmark method. After the run, the supplier gives its best iteration. */
  public Supplier<Figure> enter(Class<?> type, String method, Map<String, String> parameters) {
    List<IterationResult> iterations = new ArrayList<>();
    entries.add(new Entry(type, method, parameters, iterations));
    return () ->
        new Figure(
            least(iterations, each -> each.getPrimaryResult().getScore()),
            OptionalDouble.of(least(iterations, Jmh::bytes)));
  }

  /** Runs all that were entered. */
  public void run() throws IOException, RunnerException {
    for (int fork = 0; fork < FORKS; fork++) {
      for (Entry entry : entries) {
        entry.iterations.addAll(
            new Runner(options(entry)).runSingle().getAggregatedResult().getIterationResults());
      }
    }
  }

  private Options options(Entry entry) throws IOException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(entry.type.getName() + "." + entry.method + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(3)
            .warmupTime(TimeValue.milliseconds(400))
            .measurementIterations(3)
            .measurementTime(TimeValue.milliseconds(400))
            // A heap that grows during the run makes the figures unsteady.
            .jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
            .addProfiler(Allocation.class)
            .shouldFailOnError(true)
            .output(workspace.newLog(entry.method).toString());
    entry.parameters.forEach(options::param);
    return options.build();
  }

  private static double bytes(IterationResult iteration) {
    return requireNonNull(iteration.getSecondaryResults().get(Allocation.LABEL)).getScore();
  }

  private static double least(
      List<IterationResult> iterations, ToDoubleFunction<IterationResult> score) {
    return iterations.stream().mapToDouble(score).min().orElseThrow();
  }

  private record Entry(
      Class<?> type,
      String method,
      Map<String, String> parameters,
      List<IterationResult> iterations) {}
}
