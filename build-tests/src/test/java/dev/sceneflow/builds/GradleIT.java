package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.runtime.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits a game between Gradle builds, with the build script from the docs. */
final class GradleIT {
  private static final String GENERATED = "build/generated/sources/annotationProcessor/java/main";

  @TempDir Path folder;

  @TempDir Path home;

  @BeforeAll
  static void requireGradle() {
    Tools.require("gradle");
  }

  @AfterEach
  void stopDaemon() throws Exception {
    gradle().stopDaemon();
  }

  @Test
  void eachBuildIsIncrementalAndEqualsACleanOne() throws Exception {
    Project game = Project.of("quest", folder);
    writeScripts(new Page("docs/builds.md"), new Page("docs/shipping.md"), "quest");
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
    writeScripts(Release.page("docs/builds.md"), Release.page("docs/shipping.md"), "voyage");
    BuiltVoyage jar = BuiltVoyage.inJar(folder.resolve("build/libs/game.jar"));
    build().with("gameJar").succeeds();
    jar.assertWorks();

    String exclusions = new Page("docs/shipping.md").block("groovy", "sceneflow-devtools");
    game.write("build.gradle", game.read("build.gradle") + exclusions);
    build().with("gameJar").succeeds();
    jar.assertHasNoDevelopmentMode();
    jar.assertHasNoTestKit();
  }

  private void writeScripts(Page builds, Page shipping, String mainPackage) throws IOException {
    gradle()
        .writeScript(
            builds.block("groovy", "sceneflow-runtime")
                + shipping.block("groovy", "gameJar").replace("com.example", mainPackage));
  }

  private Command build() throws IOException {
    return gradle().build();
  }

  private Gradle gradle() {
    return new Gradle(new Project(folder), home);
  }
}
