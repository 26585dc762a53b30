package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games that are Java modules, and open no package. */
final class ModulesIT {
  @TempDir Path folder;

  /** Its own tests, one of which has scenes, play it. The classes in the docs complete it. */
  @Test
  void aGameWithALibraryLombokAndDagger() throws Exception {
    Project studio = Project.of("studio", folder);
    for (Example example : new Page("docs/builds.md").examples()) {
      studio.write("game/src/main/java/" + example.file(), example.source());
    }

    String log = maven().with("package").succeeds();

    assertThat(log).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(log).doesNotContainMatch("WARNING.*sceneflow:");
    assertThat(String.join(" ", studio.files("menus/target"))).doesNotContain("SceneRegistry");
    String flow = studio.read("game/target/generated-sources/annotations/sceneflow/flow.json");
    assertThat(flow).contains("menus.Settings");
    assertThat(flow).contains("menus.Help");
    assertThat(flow).doesNotContain("Rehearsal");

    // Only the game's build can know that nothing lies beneath this scene.
    studio.replace("menus/src/main/java/menus/Help.java", "Kind.PUSH", "Kind.RESET");
    assertThat(maven().with("compile").fails()).containsMatch("sceneflow:back-underflow.*Help");
  }

  @Test
  void aModularJarFindsItsDefinitions() throws Exception {
    Project game = Project.of("quest", folder);
    game.write(
        "src/main/java/module-info.java",
        new Page("docs/builds.md").block("java fragment", "module quest"));
    Jdk.CURRENT
        .javac(folder)
        .with("-d", "classes", "-Asceneflow.diagrams=none")
        .with("--module-path", Checkout.gamePath(), "-processorpath", Checkout.processorPath())
        .with(game.files("src/main/java"))
        .succeeds();
    new Command(folder, Jdk.CURRENT.tool("jar"))
        .with("-cf", "quest.jar", "-C", "classes", ".", "-C", Quest.RESOURCES, ".")
        .succeeds();

    Quest.assertTour(
        Jdk.CURRENT
            .java(folder)
            .with("--module-path", "quest.jar" + File.pathSeparator + Checkout.gamePath())
            .with("--module", "quest/quest.Main"));
  }

  private Command maven() throws Exception {
    return Maven.in(folder).with("-Dsceneflow.version=" + Checkout.version());
  }
}
