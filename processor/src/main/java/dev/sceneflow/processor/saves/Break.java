package dev.sceneflow.processor.saves;

import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * One reason why a release's saves could not be restored. It is equal for each release that it
 * concerns.
 */
record Break(Mistake mistake, Site site, List<String> details) {
  static Break of(Mistake mistake, Site site, Object... details) {
    return new Break(mistake, site, Stream.of(details).map(String::valueOf).toList());
  }

  Diagnostic describe(Collection<String> releases) {
    String opening =
        "This would break the saves of "
            + (releases.size() == 1 ? "release " : "releases ")
            + String.join(", ", releases)
            + ".";
    return mistake.about(site, List.of(opening), details.toArray());
  }
}
