package dev.sceneflow.runtime.devtools.watch;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one line of a scene, group or layer made, and was still there after its scope had closed.
 *
 * @param what reads like {@code native memory} or {@code the thread "music"}
 * @param count how many of them that line made
 * @param bytes their total size, or 0 if they have none
 * @param origin the calls that made the first, innermost first
 */
public record LeakReport(
    Class<?> owner, String what, int count, long bytes, List<StackTraceElement> origin)
    implements LeakWatch.Report {

  /** Merges what the same calls made, so that a leak in each frame is one finding. */
  static List<LeakReport> merge(Class<?> owner, List<LeakProbe.Leak> found) {
    Map<List<?>, LeakReport> merged = new LinkedHashMap<>();
    for (LeakProbe.Leak one : found) {
      List<StackTraceElement> origin = Origins.ofGame(one.origin());
      String kind = one.what().replaceFirst(" \\d+$", "");
      merged.merge(
          List.of(kind, origin),
          new LeakReport(owner, one.what(), 1, one.bytes(), origin),
          (all, next) ->
              new LeakReport(owner, kind, all.count + 1, all.bytes + next.bytes, origin));
    }
    return List.copyOf(merged.values());
  }

  /** Reads like {@code Level left behind native memory (3 times, 12 KiB)}. */
  public String headline() {
    List<String> amounts = new ArrayList<>();
    if (count > 1) {
      amounts.add(count + " times");
    }
    if (bytes > 0) {
      amounts.add(Amounts.bytes(bytes));
    }
    return owner.getSimpleName()
        + " left behind "
        + what
        + (amounts.isEmpty() ? "" : " (" + String.join(", ", amounts) + ")");
  }

  /** The headline, and then the origin as a stack trace, which IDEs turn into links. */
  @Override
  public String toString() {
    return headline() + origin.stream().map(frame -> "\n\tat " + frame).collect(joining());
  }
}
