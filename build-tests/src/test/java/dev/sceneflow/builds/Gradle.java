package dev.sceneflow.builds;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.OS;

/** Gradle for one project. With a home of its own, it uses and stops no daemon but its own. */
record Gradle(Project project, Path home) {
  private static final Pattern DAEMON_LOG = Pattern.compile("daemon-(\\d+)\\.out\\.log");

  void writeScript(String script) throws IOException {
    project.write("settings.gradle", "");
    project.write(
        "gradle.properties",
        "org.gradle.daemon.idletimeout=120000\norg.gradle.jvmargs=-Xmx768m " + Jdk.QUICK_START);
    project.write("build.gradle", script);
  }

  /** Offline, from the jars that Maven fetched, since Gradle does not know the user's mirror. */
  Command build() throws IOException {
    return command().with("--offline", "-Dmaven.repo.local=" + Repository.path(), "classes");
  }

  void stopDaemon() throws Exception {
    if (!Files.exists(home.resolve("daemon"))) {
      return;
    }
    command().with("--stop").succeeds();
    // That returns while the daemon is still writing to its home, which is about to be deleted.
    for (String file : new Project(home).files("daemon")) {
      Matcher log = DAEMON_LOG.matcher(file);
      if (log.find()) {
        ProcessHandle.of(Long.parseLong(log.group(1)))
            .ifPresent(daemon -> daemon.onExit().completeOnTimeout(daemon, 10, SECONDS).join());
      }
    }
  }

  private Command command() throws IOException {
    return new Command(project.folder(), OS.WINDOWS.isCurrentOs() ? "gradle.bat" : "gradle")
        .environment("JAVA_HOME", Jdk.CURRENT.home())
        .environment("GRADLE_USER_HOME", home)
        .environment("GRADLE_OPTS", Jdk.QUICK_START);
  }
}
