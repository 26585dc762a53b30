package dev.sceneflow.builds;

import com.google.common.base.Splitter;
import dev.sceneflow.runtime.support.Tools;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.ProGuard;

/** Shrinks and obfuscates a game, with no rule but those that it needed on the release. */
final class ProGuardIT {
  @Test
  void theGameAndItsToolsSurvive(@TempDir Path folder) throws Exception {
    Tools.require(
        Files.exists(Jdk.CURRENT.home().resolve("jmods")), "This test needs the JDK's jmods.");
    String path =
        Voyage.compiledBy(Jars.today(), Layout.CLASS_PATH, folder).on(Jars.today()).path();
    String filter = "(!META-INF/versions/**,!META-INF/MANIFEST.MF,!module-info.class)";
    Command proguard =
        Jdk.CURRENT
            .java(folder)
            .with("-cp", System.getProperty("java.class.path"), ProGuard.class.getName());
    for (String entry : Splitter.on(File.pathSeparator).split(path)) {
      proguard.with("-injars", "'" + entry + "'" + filter);
    }

    proguard.with("-outjars", "game.jar", "@proguard.pro").succeeds();

    BuiltVoyage game = BuiltVoyage.inJar(folder.resolve("game.jar"));
    game.assertWorks();
    game.assertOpensTheInspectorInAWindow();
  }
}
