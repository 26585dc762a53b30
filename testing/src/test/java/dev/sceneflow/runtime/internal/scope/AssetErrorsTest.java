package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.support.FlowFixture;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AssetErrorsTest extends FlowFixture {
  @TempDir Path folder;
  private SceneScope scope;

  @BeforeEach
  void play() {
    start();
    scope = top().scope();
  }

  @Test
  void aMissingResourceNamesTheFileTheSceneAndTheFix() {
    assertThat(assertThrows(AssetException.class, () -> scope.image("/art/hero.png")))
        .hasMessageThat()
        .isEqualTo(
            "Title cannot load the image \"art/hero.png\": it is not on the class path. Put it at src/main/resources/art/hero.png, in that letter case");
  }

  @Test
  void aCorruptFileNamesTheFileAndTheScene() throws IOException {
    Path file = Files.writeString(folder.resolve("notes.txt"), "neither an image nor a font");
    assertThat(assertThrows(AssetException.class, () -> scope.image(file)))
        .hasMessageThat()
        .startsWith("Title cannot load the image \"" + file);
    assertThat(assertThrows(AssetException.class, () -> scope.font(file)))
        .hasMessageThat()
        .startsWith("Title cannot load the font \"" + file);
  }

  @Test
  void aFileThatWasMissingLoadsOnceItIsThere() throws IOException {
    Path file = folder.resolve("save.bin");
    assertThrows(AssetException.class, () -> scope.bytes(file));
    Files.write(file, new byte[] {7});
    assertThat(scope.bytes(file).get()).isEqualTo(7);
    assertThat(scope.bytes(file).position()).isEqualTo(0);
  }

  @ParameterizedTest
  @CsvSource({"-1, -1", "0, 1", "2, 2", "2147483647, 2147483647"})
  void aSizeThatIsNotThePixelsNamesTheScene(int width, int height) {
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> scope.image(width, height, new int[1])))
        .hasMessageThat()
        .startsWith("Title asked for an image");
  }

  @Test
  void aFolderIsNoAsset_onDiskOrInAJar() throws IOException {
    Path art = Files.createDirectory(folder.resolve("art + sound"));
    Path jar = folder.resolve("game.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("art/"));
    }
    assertThat(assertThrows(AssetException.class, () -> scope.bytes(art)))
        .hasMessageThat()
        .contains("it is a folder");
    for (URL url :
        List.of(art.toUri().toURL(), URI.create("jar:" + jar.toUri() + "!/art").toURL())) {
      script.resources = path -> url;
      assertThat(assertThrows(AssetException.class, () -> scope.bytes("art")))
          .hasMessageThat()
          .contains("it is a folder");
    }
  }
}
