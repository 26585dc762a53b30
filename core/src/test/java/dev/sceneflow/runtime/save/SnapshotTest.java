package dev.sceneflow.runtime.save;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.runtime.save.Saves.withFields;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SnapshotTest {
  @Test
  void readsWhatAnEditorSavedAgain() {
    Snapshot save = withFields("\"name\":\"Zoë 🐉\",\"bag\":[1,2]");
    String json = save.toJson();

    for (byte[] again :
        List.of(
            ("\uFEFF" + json.replace("\n", "\r\n")).getBytes(UTF_8),
            json.getBytes(UTF_16),
            ("\uFEFF" + json).getBytes(UTF_16LE),
            json.replace("  ", "\t").replace(":", " : ").strip().getBytes(UTF_8),
            json.replace("2]", "2,] // more rope").getBytes(UTF_8),
            json.replace("ë", "\\u00eb").getBytes(UTF_8))) {
      assertThat(Snapshot.fromBytes(again)).isEqualTo(save);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                                         | snapshot:1:1: A save must be an object
          {"name": "Town"}                           | snapshot:1:1: This is no save
          {"sceneflow": "1", "stack": []}            | snapshot:1:15: "sceneflow" must be a version
          {"sceneflow": 1}                           | snapshot:1:1: This object needs the key "stack".
          {"sceneflow": 1, "stack": [], "group": {}} | snapshot:1:31: A save has no key "group". Did you mean "groups"?
          {"sceneflow": 1, "stack": [{"scene": 3}]}  | snapshot:1:38: "scene" must be a text
          {"sceneflow": 1, "stack": [], "stack": []} | snapshot:1:31:
          {"sceneflow": 1, "stack": []} {}           | snapshot:1:31: The save has ended, but the file goes on.
          """)
  void wrongTextNamesItsPlace(String json, String message) {
    assertThat(refusal(() -> Snapshot.fromJson(json))).startsWith(message);
  }

  @Test
  void refusesPastEachLimit() {
    assertThat(refusal(() -> Snapshot.fromBytes(new byte[(16 << 20) + 1]))).contains("16 MiB");
    assertThat(refusal(() -> withFields("\"a\":" + "[".repeat(100_000))))
        .contains("nested 64 deep");
    assertThat(refusal(() -> withFields("\"a\":[" + "0,".repeat(1_000_000) + "0]")))
        .contains("1000000 values");
    assertThat(
            refusal(
                () ->
                    Snapshot.fromJson(
                        "{\"sceneflow\":1,\"stack\":[" + "{\"scene\":\"A\"},".repeat(1001) + "]}")))
        .contains("1001 scenes");
  }

  @Test
  void randomBytesAreRefused() {
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      byte[] bytes = new byte[random.nextInt(12)];
      random.nextBytes(bytes);
      assertThat(refusal(() -> Snapshot.fromBytes(bytes))).startsWith("snapshot");
    }
  }

  private static String refusal(Executable reading) {
    return assertThrows(SaveException.class, reading).getMessage();
  }
}
