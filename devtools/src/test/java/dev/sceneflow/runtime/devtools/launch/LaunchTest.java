package dev.sceneflow.runtime.devtools.launch;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class LaunchTest extends LaunchFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "--scene Level --arg number=3",
        "--arg=NUMBER=3 --scene=level",
        "--scene puppet.level --arg number=3",
        "--fast --scene dev.sceneflow.runtime.support.Puppet.Level save.dat --arg number=3 --scenery x",
        "--scene Level --arg number=3 -- --scene Title --help"
      })
  void readsItsOwnOptionsAndLeavesTheRest(String line) {
    String[] args = line.split(" ", -1);

    assertThat(start(args)).isEqualTo("Level[3]");
    assertThat(String.join(" ", args)).isEqualTo(line);
  }

  @Test
  void makesStringsEnumsAndRecords() {
    assertThat(
            start(
                "--scene",
                "Dialog",
                "--arg",
                "text= a=b ",
                "--arg",
                "mood=very-cross",
                "--arg",
                "at.x=1.5",
                "--arg",
                "at.on_top=yes"))
        .isEqualTo("Dialog[ a=b , VERY_CROSS, At[x=1.5, onTop=true]]");
  }

  @Test
  void theCommandLineBeatsPropertiesWhichBeatTheFile() throws IOException {
    assertThat(start()).isEqualTo("as usual");
    file("scene=Level\narg.number=1");
    assertThat(start()).isEqualTo("Level[1]");
    system.setProperty("sceneflow.arg.NUMBER", "2");
    assertThat(start()).isEqualTo("Level[2]");
    assertThat(start("--arg", "number=3")).isEqualTo("Level[3]");

    system.clear();
    system.setProperty("sceneflow.scene", "Title");
    assertThat(start()).isEqualTo("Title[]");
    assertThat(start("--scene", "Pause")).isEqualTo("Pause[]");
    assertThat(start("--scene", "level")).isEqualTo("Level[1]");
  }

  @Test
  void anEmptyPropertyNamesNoScene() {
    system.setProperty("sceneflow.scene", "");

    assertThat(start()).isEqualTo("as usual");
  }

  @Test
  void saysWhereItStartsAndWhy() {
    start("--scene", "Pause", "--arg", "Level.number=4");

    assertThat(out.toString(UTF_8).strip())
        .isEqualTo("Starting at Pause above Level(4), from the command line");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--scene Levle | There is no scene \"Levle\". Did you mean \"Level\"?",
        "--scene Level.class | There is no scene \"Level.class\". Did you mean \"Level\"?",
        "--scene Level | The argument \"number\" is missing. The scene is Level(int number).",
        "--scene Level --arg numbr=1 | There is no argument \"numbr\". Did you mean \"number\"?",
        "--scene Level --arg number=x | The argument \"number\" must be a whole number",
        "--scene Pause --arg Level.numbr=1 | There is no argument \"numbr\". Did you mean",
        "--scene Level --arg number | --arg needs NAME=VALUE",
        "--scene --arg number=1 | --scene needs a value",
        "--scene | --scene needs a value",
        "--arg number=1 | There are arguments, {number=1}, but no scene. Add --scene."
      })
  void namesEachMistake(String line, String message) {
    assertThat(error(line.split(" ", -1))).startsWith("In the command line: " + message);
  }

  @Test
  void aNameThatTwoScenesShareNeedsItsPackage() {
    TransitionTable table =
        TransitionTable.of(
            Stream.of("game.a.Menu", "game.b.Menu", "game.MENU")
                .map(name -> SceneInfo.named(name).build())
                .toList(),
            List.of(),
            List.of());

    assertThat(SceneFinder.matches(table, "B.menu")).containsExactly("game.b.Menu");
    assertThat(SceneFinder.matches(table, "MENU")).containsExactly("game.MENU");
    assertThat(
            assertThrows(
                LaunchException.class,
                () -> SceneFinder.require(table, new StartSettings("it", "Menu", "", Map.of()))))
        .hasMessageThat()
        .contains("could be game.a.Menu or game.b.Menu.");
  }

  @Test
  void listsTheScenesAndPlaysNothing() {
    assertThat(resolve("--list-scenes")).isEmpty();
    assertThat(out.toString(UTF_8).lines().toList())
        .containsExactly(
            "Dialog",
            "    --arg text=<String>",
            "    --arg mood=<CALM|VERY_CROSS>",
            "    --arg at.x=<float>",
            "    --arg at.onTop=<false|true>",
            "Level",
            "    --arg number=<int>",
            "Pause",
            "Title (initial)")
        .inOrder();
  }

  @Test
  void helpWorksWhateverTheFileHas() throws IOException {
    file("nonsense");

    assertThat(resolve("--help")).isEmpty();
    assertThat(out.toString(UTF_8)).contains("--scene NAME");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--scene=Pause", "--scene", "--help", "--list-scenes"})
  void aShippedGameIgnoresItAll(String option) {
    assertThat(Launcher.resolve(flow, GameOptions.defaults(), new String[] {option}))
        .hasValue(flow);
  }

  @Test
  void saveThatCannotBeUsedNamesItsCauseAndItsSource() throws IOException {
    Files.writeString(
        folder.resolve("old.json"), "{\"sceneflow\": 1, \"stack\": [{\"scene\": \"Level\"}]}");

    assertThat(error("--from-save", "none.json")).containsMatch("(?s)none.json");
    assertThat(error("--from-save", "old.json", "--scene", "Level"))
        .contains("both a scene and a save");
    file("save = old.json");
    assertThat(error()).contains("old.json:1:38: The game has no saved scene \"Level\"");
    assertThat(error()).contains("sceneflow.properties");
    assertThat(start("--scene", "Title")).isEqualTo("Title[]");
  }
}
