package dev.sceneflow.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The game that the tutorial's command makes. It is generated once, and each test has a copy. */
final class ArchetypeGame {
  /** The version is named because a build that is offline cannot ask for the latest. */
  private static final String GENERATE =
      "org.apache.maven.plugins:maven-archetype-plugin:3.4.1:generate";

  private static Project generated;

  private ArchetypeGame() {}

  static synchronized Project copyTo(Path folder) throws IOException, InterruptedException {
    if (generated == null) {
      Path parent = Files.createTempDirectory(Checkout.TARGET, "archetype");
      Maven.in(parent).with(GENERATE).with(properties()).succeeds();
      generated = new Project(parent.resolve("balloons"));
    }
    Project copy = new Project(folder.resolve("balloons"));
    copy.copyFrom(generated, "");
    return copy;
  }

  private static List<String> properties() throws IOException {
    return Pattern.compile("-D\\S+")
        .matcher(new Page("docs/tutorial.md").block("sh", "archetype:generate"))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
