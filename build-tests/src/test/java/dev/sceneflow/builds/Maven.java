package dev.sceneflow.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.OS;

/** The Maven that runs these tests, with the same settings and so the same mirrors. */
final class Maven {
  static final String BUILD_CLASSPATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

  private Maven() {}

  static Command in(Path folder) throws IOException {
    return in(folder, Jdk.CURRENT);
  }

  static Command in(Path folder, Jdk jdk) throws IOException {
    return in(folder, jdk, Repository.path());
  }

  static Command in(Path folder, Jdk jdk, Path localRepository) throws IOException {
    String script = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    Command maven =
        new Command(folder, Path.of(System.getProperty("outer.maven"), "bin", script))
            .environment("JAVA_HOME", jdk.home())
            .environment("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", Jdk.QUICK_START))
            .with("--batch-mode", "--no-transfer-progress")
            .with("-Dmaven.repo.local=" + localRepository);
    passOn(maven, "--settings", "outer.settings");
    passOn(maven, "--global-settings", "outer.globalSettings");
    return Boolean.getBoolean("outer.offline") ? maven.with("--offline") : maven;
  }

  /** Makes a project of the snippet in the README, with nothing else but a name. */
  static void writeReadmePom(Project project) throws IOException {
    writePom(project, new Page("README.md").block("xml", "sceneflow-processor"));
  }

  static void writePom(Project project, String snippet) throws IOException {
    project.write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>com.example</groupId>
          <artifactId>game</artifactId>
          <version>1</version>
        """
            + snippet
            + "</project>");
  }

  /** Whether the settings send every request to a mirror, even one for a folder. */
  static boolean mirrorsEverything() throws IOException {
    for (String property : List.of("outer.settings", "outer.globalSettings")) {
      Path file = Path.of(System.getProperty(property, ""));
      if (Files.isRegularFile(file) && Files.readString(file).contains("<mirrorOf>*</")) {
        return true;
      }
    }
    return false;
  }

  private static void passOn(Command maven, String option, String property) {
    String file = System.getProperty(property, "");
    if (Files.isRegularFile(Path.of(file))) {
      maven.with(option, file);
    }
  }
}
