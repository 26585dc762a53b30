package dev.sceneflow.benchmarks.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Counts the bytes that the benchmark's own thread allocates. JMH's GC profiler counts JMH's
 * threads too, which shows as several bytes for an operation as long as a crowded frame.
 */
public final class Allocation implements InternalProfiler {
  static final String LABEL = "allocated";

  private long before;

  @Override
  public String getDescription() {
    return "Heap bytes for each operation";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    before = allocatedByWorkers();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double bytes = (double) (allocatedByWorkers() - before) / result.getMetadata().getAllOps();
    return List.of(new ScalarResult(LABEL, bytes, "B/op", AggregationPolicy.AVG));
  }

  private static long allocatedByWorkers() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Stream.of(threads.dumpAllThreads(false, false, 0))
        .filter(thread -> thread.getThreadName().contains("-jmh-worker-"))
        .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getThreadId()))
        .sum();
  }
}
