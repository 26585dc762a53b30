package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.sceneflow.runtime.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Edits a game between Gradle builds, with the build script from the docs. */
final class GradleIT {
  private static final String GENERATED = "build/generated/sources/annotationProcessor/java/main";
  private static final Pattern DAEMON_LOG = Pattern.compile("daemon-(\\d+)\\.out\\.log");

  @TempDir Path folder;

  /** With a home of its own, the test uses and stops no daemon but its own. */
  @TempDir Path home;

  @BeforeAll
  static void requireGradle() {
    Tools.require("gradle");
  }

  @AfterEach
  void stopDaemon() throws Exception {
    if (!Files.exists(home.resolve("daemon"))) {
      return; // The test was skipped.
    }
    gradle().with("--stop").succeeds();
    // That returns while the daemon is still writing to its home, which is about to be deleted.
    for (String file : new Project(home).files("daemon")) {
      Matcher log = DAEMON_LOG.matcher(file);
      if (log.find()) {
        ProcessHandle.of(Long.parseLong(log.group(1)))
            .ifPresent(daemon -> daemon.onExit().completeOnTimeout(daemon, 10, SECONDS).join());
      }
    }
  }

  @Test
  void eachBuildIsIncrementalAndEqualsACleanOne() throws Exception {
    Project game = Project.of("quest", folder);
    writeScripts(game, new Page("docs/builds.md"), new Page("docs/shipping.md"), "quest");
    build().succeeds();
    Quest.assertEqualsACleanBuild(game, GENERATED, "the first build");

    for (Edit edit : Edit.values()) {
      edit.apply(game);
      String log = build().with("--info").succeeds();
      assertWithMessage("%s", edit).that(log).containsMatch("Incremental compilation of \\d+");
      assertWithMessage("%s", edit).that(log).doesNotContain("warning:");
      Quest.assertEqualsACleanBuild(game, GENERATED, edit);
    }
    assertThat(String.join(" ", game.files("build/classes")))
        .doesNotContainMatch("Options|Editor|Server[A-Z_]");
    build().with("gameJar").succeeds();
    Quest.assertTour(Jdk.CURRENT.java(folder).with("-jar", "build/libs/game.jar"));

    game.replace(Quest.TOWN, "wilds", "wolds");
    game.delete(Quest.RESOURCES + "/effects/wipe.glsl");
    String errors = build().fails();
    assertThat(errors).containsMatch("town.json.*wolds");
    assertThat(errors).contains("wipe.glsl");
  }

  @Test
  void aReleasedScriptShipsTheToolsUnlessTheyAreExcluded() throws Exception {
    Project game = Voyage.asOneProject(folder);
    writeScripts(game, Release.page("docs/builds.md"), Release.page("docs/shipping.md"), "voyage");
    BuiltVoyage jar = BuiltVoyage.inJar(folder.resolve("build/libs/game.jar"));
    build().with("gameJar").succeeds();
    jar.assertWorks();

    String exclusions = new Page("docs/shipping.md").block("groovy", "sceneflow-devtools");
    game.write("build.gradle", game.read("build.gradle") + exclusions);
    build().with("gameJar").succeeds();
    jar.assertHasNoDevelopmentMode();
    jar.assertHasNoTestKit();
  }

  private static void writeScripts(Project game, Page builds, Page shipping, String mainPackage)
      throws IOException {
    game.write("settings.gradle", "");
    game.write(
        "gradle.properties",
        "org.gradle.daemon.idletimeout=120000\norg.gradle.jvmargs=-Xmx768m " + Jdk.QUICK_START);
    game.write(
        "build.gradle",
        builds.block("groovy", "sceneflow-runtime")
            + shipping.block("groovy", "gameJar").replace("com.example", mainPackage));
  }

  /** Offline, from the jars that Maven fetched, since Gradle does not know the user's mirror. */
  private Command build() throws IOException {
    return gradle().with("--offline", "-Dmaven.repo.local=" + Repository.path(), "classes");
  }

  private Command gradle() throws IOException {
    return new Command(folder, OS.WINDOWS.isCurrentOs() ? "gradle.bat" : "gradle")
        .environment("JAVA_HOME", Jdk.CURRENT.home())
        .environment("GRADLE_USER_HOME", home)
        .environment("GRADLE_OPTS", Jdk.QUICK_START);
  }
}
