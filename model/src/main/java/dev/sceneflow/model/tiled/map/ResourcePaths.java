package dev.sceneflow.model.tiled.map;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/** Follows the paths that one file has to others, without leaving the class path. */
final class ResourcePaths {
  private static final Pattern ABSOLUTE_OR_ODD = Pattern.compile("^/|[:\\p{Cntrl}]");

  private ResourcePaths() {}

  /** The resource that {@code path} means in the file {@code from}, unless it leads outside. */
  static Optional<String> resolve(String from, String path) {
    String relative = path.replace('\\', '/');
    if (ABSOLUTE_OR_ODD.matcher(relative).find()) {
      return Optional.empty();
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (from.substring(0, from.lastIndexOf('/') + 1) + relative).split("/", -1)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("/", parts));
  }
}
