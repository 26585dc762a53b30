package dev.sceneflow.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs JMH benchmarks, all with the same settings. */
public final class Jmh {
  private Jmh() {}

  /** The best iteration of one benchmark method, since a shared machine only ever adds time. */
  public static Figure run(
      Workspace workspace, Class<?> type, String method, Map<String, String> parameters)
      throws IOException, RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(type.getName() + "." + method + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(2)
            .warmupIterations(4)
            .warmupTime(TimeValue.milliseconds(500))
            .measurementIterations(6)
            .measurementTime(TimeValue.milliseconds(400))
            // A heap that grows during the run makes the figures unsteady.
            .jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
            .addProfiler(Allocation.class)
            .shouldFailOnError(true)
            .output(workspace.newLog(method).toString());
    parameters.forEach(options::param);
    List<IterationResult> iterations =
        new Runner(options.build())
            .runSingle().getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .toList();
    return new Figure(
        least(iterations, each -> each.getPrimaryResult().getScore()),
        OptionalDouble.of(least(iterations, Jmh::bytes)));
  }

  /** Like the other {@code run}, for a benchmark with no parameters. */
  public static Figure run(Workspace workspace, Class<?> type, String method)
      throws IOException, RunnerException {
    return run(workspace, type, method, Map.of());
  }

  private static double bytes(IterationResult iteration) {
    return requireNonNull(iteration.getSecondaryResults().get(Allocation.LABEL)).getScore();
  }

  private static double least(
      List<IterationResult> iterations, ToDoubleFunction<IterationResult> score) {
    return iterations.stream().mapToDouble(score).min().orElseThrow();
  }
}
