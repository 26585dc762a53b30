package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A project of nothing but the README's game and the README's Maven snippet. */
final class ReadmeIT {
  @ParameterizedTest
  @EnumSource
  void buildsAndPlaysInAWindow(Jdk jdk, @TempDir Path folder) throws Exception {
    Project game = new Project(folder);
    Maven.writeReadmePom(game);
    for (Example example : new Page("README.md").examples()) {
      if (!example.isTest()) {
        game.write("src/main/java/" + example.file(), example.source());
      }
    }

    Maven.in(folder, jdk)
        .with("compile", Maven.BUILD_CLASSPATH)
        .with("-Dmdep.outputFile=class.path")
        .succeeds();

    assertThat(game.read("target/generated-sources/annotations/sceneflow/flow.svg"))
        .contains("Level");
    String path = folder.resolve("target/classes") + File.pathSeparator + game.read("class.path");
    List<String> java = List.of(jdk.tool("java").toString(), "-cp", path, "game.Main");
    try (Xvfb screen = Xvfb.start(1280, 720);
        Program program = Program.start(screen.display(), java)) {
      screen.awaitScreen("readme-title", shot -> shot.count(0xFFFFFF) > 50);
      screen.key("Escape");
      program.awaitSuccess();
    }
  }
}
