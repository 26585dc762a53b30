package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a walk found: each problem once, with the shortest path seen to lead to it. */
final class Problems {
  private final Map<Object, Problem> found = new LinkedHashMap<>();

  void threw(SceneFailure failure, Footsteps path) {
    Throwable cause = requireNonNull(failure.getCause());
    add(
        List.of(
            failure.scene(),
            failure.hook(),
            cause.getClass(),
            Stream.of(cause.getStackTrace()).findFirst()),
        new Problem(
            failure.scene().getSimpleName() + " threw in " + failure.hook() + ": " + cause,
            path,
            cause));
  }

  void leaked(LeakWatch.Report leak, Footsteps path) {
    add(
        List.of(leak.owner(), leak.origin().stream().findFirst()),
        new Problem(leak.toString().replace("\n\t", "\n    "), path, null));
  }

  void add(String headline, Footsteps path) {
    add(headline, new Problem(headline, path, null));
  }

  private void add(Object identity, Problem problem) {
    found.merge(
        identity,
        problem,
        (known, fresh) -> fresh.path().length() < known.path().length() ? fresh : known);
  }

  int count() {
    return found.size();
  }

  /** What the scenes threw comes along as suppressed, for its stack traces. */
  void throwIfAny(String walk) {
    if (found.isEmpty()) {
      return;
    }
    AssertionError report =
        new AssertionError(
            walk
                + " found "
                + count()
                + (count() == 1 ? " problem:" : " problems:")
                + found.values().stream()
                    .map(
                        problem ->
                            "\n- "
                                + problem.headline()
                                + (problem.path().length() == 0
                                    ? ""
                                    : "\n  path: " + problem.path()))
                    .collect(joining()));
    found.values().stream()
        .map(Problem::cause)
        .filter(Objects::nonNull)
        .forEach(report::addSuppressed);
    throw report;
  }

  private record Problem(String headline, Footsteps path, @Nullable Throwable cause) {}
}
