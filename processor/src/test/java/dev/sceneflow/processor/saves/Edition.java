package dev.sceneflow.processor.saves;

import dev.sceneflow.processor.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One build of a small game, which plays from its start or from a save. */
final class Edition {
  private static final String PLAY =
      """
      public class Play {
        public static Object run() throws Exception {
          var wiring = SceneRegistry.create().wiring();
          try (var save = Play.class.getResourceAsStream("/save.json")) {
            var start = save == null ? wiring : wiring.startFrom(Snapshot.fromBytes(save.readAllBytes()));
            try (HeadlessGame game = HeadlessGame.start(() -> start)) {
              game.advance(java.time.Duration.ofSeconds(2));
              return game.snapshot();
            }
          } catch (SaveException e) {
            return "refused: " + e.getMessage();
          }
        }
      }
      """;

  final Project project;
  private final Path releases;
  private final String name;

  /** The builds in one folder are of one game. */
  Edition(Path folder, String name, String source) {
    this.name = name;
    releases = folder.resolve("releases");
    project =
        new Project(folder.resolve(name))
            .lenient()
            .options("-Asceneflow.check.unreachable=off")
            .source("game.Play", PLAY)
            .source("game.Game", source);
  }

  Project checked() {
    return project.options("-Asceneflow.saves=" + releases);
  }

  void release() throws IOException {
    Files.writeString(
        Files.createDirectories(releases).resolve(name + ".json"), project.report("saves.json"));
  }

  /** The snapshot after a moment's play, without white space and quotes; or the refusal. */
  String resume(String save) throws Exception {
    project.resource("save.json", save);
    String outcome = play();
    return outcome.startsWith("{") ? outcome.replaceAll("[\\s\"]", "") : outcome;
  }

  String play() throws Exception {
    return project.run("game.Play");
  }
}
