package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Sets;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Checks what a tool made of {@code src/test/games/quest}, the game that every tool builds. */
final class Quest {
  static final String SOURCES = "src/main/java/quest/";
  static final String RESOURCES = "src/main/resources";
  static final String TOWN = RESOURCES + "/world/town.json";

  /** What its {@code Main} prints, having loaded a definition and followed its trigger. */
  static final String TOUR = "[Title]\n[Place] town\n[Place, Shop] town\n[Place] wilds\n";

  private Quest() {}

  static Command play(Project game, String... classFolders) throws IOException {
    String path =
        String.join(File.pathSeparator, classFolders) + File.pathSeparator + Checkout.gamePath();
    return Jdk.CURRENT.java(game.folder()).with("-cp", path, "quest.Main");
  }

  static void assertTour(Command java) throws Exception {
    assertThat(java.succeeds().replace("\r", "")).isEqualTo(TOUR);
  }

  /** Compares the generated sources, and the flow as drawn, with those of a fresh javac. */
  static void assertEqualsACleanBuild(Project game, String generated, Object after)
      throws IOException {
    Map<String, String> expected = contents(game, cleanBuild(game));
    Map<String, String> actual = contents(game, generated);
    assertThat(expected.keySet()).containsAtLeast("quest/SceneRegistry.java", "sceneflow/flow.mmd");
    for (String file : Sets.union(expected.keySet(), actual.keySet())) {
      assertWithMessage("%s after %s", file, after)
          .that(actual.get(file))
          .isEqualTo(expected.get(file));
    }
  }

  private static String cleanBuild(Project game) throws IOException {
    Path output = Files.createTempDirectory(game.folder(), "clean");
    List<String> arguments = new ArrayList<>();
    arguments.addAll(List.of("-d", output.toString(), "-cp", Checkout.gamePath()));
    arguments.addAll(List.of("-processorpath", Checkout.processorPath()));
    arguments.add("-Asceneflow.diagrams=mermaid");
    game.files(SOURCES).forEach(file -> arguments.add(game.folder().resolve(file).toString()));
    StringWriter messages = new StringWriter();
    PrintWriter writer = new PrintWriter(messages);
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    int status = javac.run(writer, writer, arguments.toArray(String[]::new));
    assertWithMessage("%s", messages).that(status).isEqualTo(0);
    return output.getFileName().toString();
  }

  private static Map<String, String> contents(Project game, String folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (String file : game.files(folder)) {
      if (Stream.of(".java", ".mmd").anyMatch(file::endsWith)) {
        contents.put(file.substring(folder.length() + 1), game.read(file));
      }
    }
    return contents;
  }
}
