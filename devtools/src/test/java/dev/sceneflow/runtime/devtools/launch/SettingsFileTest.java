package dev.sceneflow.runtime.devtools.launch;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SettingsFileTest extends LaunchFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "scene=Level\narg.number=3",
        "\uFEFFscene=Level\r\narg.number=3\r\n",
        "\uFEFF# where to start\rscene=Level\rarg.number=3\r",
        "  scene = Level  \n\n\targ.number :\t3 \n",
        "SCENE=LEVEL\nArg.Number=3",
        "sceneflow.scene=Level\nsceneflow.arg.number=3",
        "scene=\"Level\"\narg.number='3'",
        "scene=Level\nscene=Level\nargs.number=3"
      })
  void readsTheFileAsPeopleTypeIt(String text) throws IOException {
    file(text);

    assertThat(start()).isEqualTo("Level[3]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "ISO-8859-1"})
  void keepsAccentsInEachEncoding(String charset) throws IOException {
    file(
        "scene=Dialog\narg.text=Déjà vu\narg.mood=calm\narg.at.x=1\narg.at.onTop=no",
        Charset.forName(charset));

    assertThat(start()).startsWith("Dialog[Déjà vu, CALM");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "#scene=Level\narg.number=3", "scene=\narg.number=3"})
  void withNoSceneTheGameStartsAsUsual(String text) throws IOException {
    file(text);

    assertThat(start()).isEqualTo("as usual");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "scen=Level | There is no setting \"scen\". Did you mean \"scene\"?",
        "scene=Level;number=3 | There is no setting \"number\". The settings are scene, arg.NAME and save.",
        "scene=Level;Scene=Title | Scene is set twice, to \"Level\" and \"Title\".",
        "scene=Lvel | There is no scene \"Lvel\". Did you mean \"Level\"?",
        "scene=\\users | The file cannot be read"
      })
  void namesTheFileAndTheMistake(String lines, String message) throws IOException {
    file(lines.replace(';', '\n'));

    assertThat(error()).startsWith("In " + folder.resolve("sceneflow.properties") + ": " + message);
  }
}
