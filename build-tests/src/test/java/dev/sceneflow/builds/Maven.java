package dev.sceneflow.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    String script = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    Command maven =
        new Command(folder, Path.of(System.getProperty("outer.maven"), "bin", script))
            .environment("JAVA_HOME", jdk.home())
            .environment("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", Jdk.QUICK_START))
            .with("--batch-mode", "--no-transfer-progress")
            .with("-Dmaven.repo.local=" + Repository.path());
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

  private static void passOn(Command maven, String option, String property) {
    String file = System.getProperty(property, "");
    if (Files.isRegularFile(Path.of(file))) {
      maven.with(option, file);
    }
  }
}
