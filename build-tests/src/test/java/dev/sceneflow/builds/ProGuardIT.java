package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.base.Splitter;
import dev.sceneflow.runtime.support.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.ProGuard;

/** Shrinks and obfuscates a game, with no rule but those that it needed on the release. */
final class ProGuardIT {
  private static final String FILTER =
      "(!META-INF/versions/**,!META-INF/MANIFEST.MF,!module-info.class)";

  @Test
  void theGameAndItsToolsSurvive(@TempDir Path folder) throws Exception {

    String path =
        Voyage.compiledBy(Jars.today(), Layout.CLASS_PATH, folder).on(Jars.today()).path();
    Command proguard = proguard(folder);
    for (String entry : Splitter.on(File.pathSeparator).split(path)) {
      proguard.with("-injars", "'" + entry + "'" + FILTER);
    }

    proguard.with("-outjars", "game.jar", "@proguard.pro").succeeds();

    BuiltVoyage game = BuiltVoyage.inJar(folder.resolve("game.jar"));
    game.assertWorks();
    game.assertOpensTheInspectorInAWindow();
  }

  @Test
  void aSaveFromAnObfuscatedBuildLoadsInAPlainOne(@TempDir Path folder) throws Exception {
    Project game = Project.of("keep", folder);
    Jdk.CURRENT
        .javac(folder)
        .with(
            "-d",
            "classes",
            "-cp",
            Checkout.gamePath(),
            "-processorpath",
            Checkout.processorPath(),
            "-Asceneflow.diagrams=none",
            "keep/Keep.java")
        .succeeds();
    Command proguard =
        proguard(folder).with("-injars", "classes", "-outjars", "small.jar", "@proguard.pro");
    for (String entry : Splitter.on(File.pathSeparator).split(Checkout.gamePath())) {
      proguard.with("-libraryjars", "'" + entry + "'" + FILTER);
    }
    proguard.succeeds();

    String saved = play(folder, "small.jar");
    String restored = play(folder, "classes");

    assertThat(saved).doesNotContain("Hall");
    assertThat(game.read("slot.json")).contains("\"Hall\"");
    assertThat(restored.strip()).isEqualTo("Hall [Potion[doses=2], Key[metal=GOLD]]");
  }

  private static String play(Path folder, String classes) throws Exception {
    return Jdk.CURRENT
        .java(folder)
        .with("-cp", classes + File.pathSeparator + Checkout.gamePath(), "keep.Keep")
        .succeeds();
  }

  private static Command proguard(Path folder) throws IOException {
    Tools.require(
        Files.exists(Jdk.CURRENT.home().resolve("jmods")), "This test needs the JDK's jmods.");
    return Jdk.CURRENT
        .java(folder)
        .with("-cp", System.getProperty("java.class.path"), ProGuard.class.getName());
  }
}
