package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.base.Splitter;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The game that the page on libGDX makes. */
record Drop(Project project, Page page) {
  static final String MAIN = "game.Drop";

  static Drop writtenTo(Path folder) throws IOException {
    Drop drop = new Drop(new Project(folder), new Page("docs/libgdx.md"));
    for (Example example : drop.page.examples()) {
      if (!example.isTest()) {
        drop.project.write(
            "src/main/java/" + example.file(),
            example.source().replaceAll("import dev.sceneflow.runtime.(lwjgl|testing).\\*;", ""));
      }
    }
    return drop;
  }

  /** Returns its class path. */
  List<String> buildWithMaven() throws Exception {
    Maven.writePom(
        project,
        new Page("README.md")
            .block("xml", "sceneflow-processor")
            .replaceFirst(
                "(?s)<dependencies>.*</dependencies>", page.block("xml", "sceneflow-gdx")));
    Maven.in(project.folder())
        .with("package", "-Dmaven.test.skip", Maven.BUILD_CLASSPATH, "-Dmdep.outputFile=class.path")
        .succeeds();
    return Splitter.on(File.pathSeparator)
        .splitToList(
            project.folder().resolve("target/game-1.jar")
                + File.pathSeparator
                + project.read("class.path"));
  }

  static void assertPlays(List<String> classPath) throws IOException {
    List<String> java =
        List.of(
            Jdk.CURRENT.tool("java").toString(),
            "-cp",
            String.join(File.pathSeparator, classPath),
            MAIN);
    try (Xvfb screen = Xvfb.start(640, 480);
        Program program = Program.start(screen.display(), java)) {
      screen.awaitScreen("drop", shot -> shot.count(0xFFFFFF) > 50);
      screen.key("Escape");
      assertThat(program.awaitSuccess()).doesNotContain("Exception");
    }
  }
}
