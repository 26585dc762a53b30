package dev.sceneflow.builds;

import static com.google.common.collect.Lists.reverse;
import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.io.File.pathSeparator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jdt.internal.compiler.batch.Main;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a game with no build tool. */
final class CommandLineIT {
  @TempDir Path folder;
  private Project game;

  @BeforeEach
  void copyGame() throws IOException {
    game = Project.of("quest", folder);
  }

  @Test
  void javacRecompilesSingleFilesAsAnIdeDoes() throws Exception {
    assertNoWarning(javac(Jdk.CURRENT, "out").with(game.files(Quest.SOURCES)));

    for (Edit edit : Edit.values()) {
      edit.apply(game);
      javac(Jdk.CURRENT, "out")
          .with("-Asceneflow.diagrams=mermaid")
          .with(edit.staleSources())
          .succeeds();
      Quest.assertEqualsACleanBuild(game, "out/generated", edit);
    }
    Quest.assertTour(Quest.play(game, "out/classes", Quest.RESOURCES));
  }

  @Test
  void anotherJdkLocaleTimeZoneAndFileOrderGiveTheSameBytes() throws Exception {
    List<String> sources = game.files(Quest.SOURCES);
    assertNoWarning(
        javac(Jdk.RECENT, "abroad")
            .with("-J-Duser.language=tr", "-J-Duser.country=TR", "-J-Duser.timezone=Asia/Tokyo")
            .with(reverse(sources)));
    assertNoWarning(javac(Jdk.CURRENT, "home").with(sources));

    List<String> files = game.files("home/generated");
    assertThat(files).contains("home/generated/sceneflow/flow.svg");
    assertThat(game.files("abroad/generated")).hasSize(files.size());
    for (String file : files) {
      assertWithMessage(file)
          .that(
              Files.mismatch(
                  folder.resolve(file), folder.resolve(file.replaceFirst("home", "abroad"))))
          .isEqualTo(-1);
    }
  }

  @Test
  void aRecentJavacFindsTheProcessorOnTheClassPathWhenAskedTo() throws Exception {
    Jdk.RECENT
        .javac(folder)
        .with("-proc:full", "-d", "out", "-Asceneflow.diagrams=mermaid")
        .with("-cp", Checkout.gamePath() + pathSeparator + Checkout.processorPath())
        .with(game.files(Quest.SOURCES))
        .succeeds();

    Quest.assertEqualsACleanBuild(game, "out", "-proc:full");
  }

  @Test
  void ecjBuildsTheGameAndRecompilesOneFile() throws Exception {
    ecj().with(game.files(Quest.SOURCES)).succeeds();
    Quest.assertEqualsACleanBuild(game, "out/generated", "the first build");

    Edit.CHANGE_A_BODY.apply(game);
    ecj().with(Edit.CHANGE_A_BODY.staleSources()).succeeds();
    Quest.assertEqualsACleanBuild(game, "out/generated", Edit.CHANGE_A_BODY);

    // ecj replaces no class that it can see, so the outdated registry is deleted first.
    Edit.ADD_SCENES.apply(game);
    Command recompile = ecj().with(Edit.ADD_SCENES.staleSources());
    assertThat(recompile.fails()).containsMatch("SceneRegistry.*compile again");
    recompile.succeeds();
    Quest.assertEqualsACleanBuild(game, "out/generated", Edit.ADD_SCENES);
    Quest.assertTour(Quest.play(game, "out/classes", Quest.RESOURCES));
  }

  private static void assertNoWarning(Command javac) throws Exception {
    assertThat(javac.with("-Xlint:all", "-Werror").succeeds()).doesNotContain("warning");
  }

  private Command javac(Jdk jdk, String output) throws IOException {
    return jdk.javac(folder).with(options(output));
  }

  private Command ecj() throws Exception {
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return Jdk.CURRENT.java(folder).with("-jar", jar.toString(), "-17").with(options("out"));
  }

  private List<String> options(String output) throws IOException {
    Files.createDirectories(folder.resolve(output + "/classes"));
    Files.createDirectories(folder.resolve(output + "/generated"));
    return List.of(
        "-d",
        output + "/classes",
        "-s",
        output + "/generated",
        "-cp",
        output + "/classes" + pathSeparator + Checkout.gamePath(),
        "-processorpath",
        Checkout.processorPath());
  }
}
