package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles the flows of four published games, as they are and with a fault planted. */
class RealGamesTest {
  private static final Path GAMES =
      Path.of("src/test/resources/dev/sceneflow/processor/report/games");

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "klooni1010, '5 scenes, 12 transitions'",
    "shattered-pixel-dungeon, '15 scenes, 48 transitions'",
    "superjumper, '9 scenes, 12 transitions'",
    "terasology, '4 scenes, 9 transitions'"
  })
  void gameHasNothingAboveANote(String game, String summary) throws Exception {
    Compiled compiled = project(read(game)).options("-Asceneflow.diagrams=svg").compile();

    assertThat(compiled.succeeded()).isTrue();
    assertThat(compiled.headlines()).containsExactly("note cycle");
    assertThat(Tools.texts(root.resolve("generated/sceneflow/flow.svg"))).contains(summary);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          klooni1010 | PauseMenuStage | push ShareScoreScreen | | ShareScoreScreen | unreachable
          klooni1010 | PauseMenuStage | reset GameScreen | push GameScreen | PauseMenuStage | push-cycle
          klooni1010 | MainMenuScreen | push CustomizeScreen | replace CustomizeScreen | CustomizeScreen | back-underflow
          shattered-pixel-dungeon | GameScene | replace AmuletScene | | AmuletScene | unreachable
          shattered-pixel-dungeon | SurfaceScene | replace RankingsScene | | SurfaceScene | dead-end
          shattered-pixel-dungeon | AlchemyScene | replace GameScene | | AlchemyScene | trap
          shattered-pixel-dungeon | GameScene | replace AlchemyScene | push AlchemyScene | GameScene | push-cycle
          shattered-pixel-dungeon | AboutScene | replace TitleScene | back | AboutScene | back-underflow
          superjumper | GameScreen | replace WinScreen | | WinScreen | unreachable
          superjumper | HelpScreen2 | replace HelpScreen3 | push HelpScreen3 | HelpScreen2 | push-cycle
          superjumper | HelpScreen5 | replace MainMenuScreen | back | HelpScreen5 | back-underflow
          terasology | StateLoading | replace StateIngame | | StateIngame | unreachable
          terasology | StateLoading | replace StateIngame | push StateIngame | StateLoading | push-cycle
          terasology | StateIngame | replace StateMainMenu | back | StateIngame | back-underflow
          """)
  void plantedFaultIsFoundAndNothingElse(
      String game, String scene, String sound, String faulty, String blamed, String code)
      throws Exception {
    List<String> lines = read(game);
    lines.replaceAll(
        line ->
            line.startsWith(scene + ":")
                ? line.replace(sound, faulty == null ? "" : faulty)
                : line);

    Compiled compiled = project(lines).compile();

    List<String> serious =
        compiled.headlines().stream()
            .filter(headline -> !headline.startsWith("note "))
            .map(headline -> headline.replaceFirst("\\w+ (\\w+)\\.java:\\d+", "$1"))
            .toList();
    assertWithMessage("%s", compiled.messages()).that(serious).containsExactly(blamed + " " + code);
  }

  private static List<String> read(String game) throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(GAMES.resolve(game + ".txt")));
    lines.removeIf(line -> line.startsWith("#"));
    return lines;
  }

  /** Makes a class of each line, such as {@code Pause: overlay, back, reset Title}. */
  private Project project(List<String> lines) {
    Project project = new Project(root);
    for (String line : lines) {
      String scene = line.substring(0, line.indexOf(':'));
      List<String> members = new ArrayList<>();
      StringBuilder annotations = new StringBuilder();
      StringBuilder calls = new StringBuilder();
      for (String trait : line.substring(scene.length() + 1).split(",", -1)) {
        String[] words = trait.strip().split(" ", -1);
        switch (words[0]) {
          case "initial", "entry", "overlay" -> members.add(words[0] + " = true");
          case "anywhere" -> {
            annotations.append("@FromAnywhere(kind = TransitionKind.RESET)\n");
            calls.append("java.util.function.Consumer<GlobalNavigator> global = ");
            calls.append("GlobalNavigator::to").append(scene).append(';');
          }
          case "back", "exit" -> {
            annotations.append(words[0].equals("back") ? "@Back\n" : "@Exit\n");
            calls.append("navigator.").append(words[0]).append("();");
          }
          case "replace", "push", "reset" -> {
            annotations.append("@Transition(to = ").append(words[1]).append(".class, kind = ");
            annotations.append("TransitionKind.").append(words[0].toUpperCase(Locale.ROOT));
            annotations.append(")\n");
            boolean passes =
                lines.stream().anyMatch(other -> other.matches(words[1] + ":.* argument\\b.*"));
            calls.append("navigator.to").append(words[1]).append(passes ? "(1);" : "();");
          }
          default -> assertThat(words[0]).isAnyOf("argument", "");
        }
      }
      project.source(
          "game." + scene,
          "@Scene(%2$s)%n%3$sclass %1$s { %1$s(%4$s%1$sNavigator navigator) { %5$s } }"
              .formatted(
                  scene,
                  String.join(", ", members),
                  annotations,
                  line.contains(" argument") ? "@Arg int mode, " : "",
                  calls));
    }
    return project;
  }
}
