package dev.sceneflow.runtime.lwjgl.storyboard;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.host.Surface;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.stb.STBImageWrite;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

final class StoryboardTest {
  @TempDir Path folder;

  @Test
  void aPictureIsSavedExactlyAndEmbeddedAtHalfSize() throws Exception {
    int[] pixels = new Random(1).ints(1280 * 2).map(rgb -> rgb | 0xFF000000).toArray();
    pixels[0] = pixels[1] = 0xFF000000;
    pixels[1280] = pixels[1281] = 0xFF204080;

    Document svg = write(new Surface.Pixels(1280, 2, IntBuffer.wrap(pixels)), scene("game.Title"));

    BufferedImage saved = ImageIO.read(folder.resolve("Title.png").toFile());
    assertThat(saved.getRGB(0, 0, 1280, 2, null, 0, 1280)).isEqualTo(pixels);
    String data = ((Element) svg.getElementsByTagName("image").item(0)).getAttribute("href");
    BufferedImage small =
        ImageIO.read(
            new ByteArrayInputStream(
                Base64.getDecoder().decode(data.substring(data.indexOf(',') + 1))));
    assertThat(small.getWidth()).isEqualTo(640);
    assertThat(small.getRGB(0, 0)).isEqualTo(0xFF102040);
  }

  @Test
  void aPictureStaysUprightWhenTheGameFlipsItsOwn() throws Exception {
    STBImageWrite.stbi_flip_vertically_on_write(true);

    write(new Surface.Pixels(1, 2, IntBuffer.wrap(new int[] {-1, 0})), scene("game.Title"));

    assertThat(ImageIO.read(folder.resolve("Title.png").toFile()).getRGB(0, 0)).isEqualTo(-1);
  }

  @Test
  void aTitleStaysText() throws Exception {
    String title = "<script>\"%s'&]]>--> 町";

    Document svg = write(dot(), SceneInfo.named("game.Title").title(title + "\0\ud800").build());

    assertThat(svg.getElementsByTagName("script").getLength()).isEqualTo(0);
    assertThat(svg.getElementsByTagName("text").item(0).getTextContent().strip()).isEqualTo(title);
  }

  @Test
  void noTwoScenesShareAFileOnAnyFileSystem() throws Exception {
    write(
        dot(),
        scene("a.Menu"),
        scene("b.Menu"),
        scene("a.Map"),
        scene("a.MAP"),
        scene("a.町"),
        scene("a.村"));

    assertThat(folder.toFile().list())
        .asList()
        .containsExactly(
            "a.Menu.png",
            "b.Menu.png",
            "Map.png",
            "MAP-2.png",
            "_.png",
            "_-2.png",
            "storyboard.svg");
  }

  @Test
  void aFolderThatCannotBeMadeIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    TransitionTable table = TransitionTable.of(List.of(), List.of(), List.of());

    assertThat(assertThrows(UncheckedIOException.class, () -> new Storyboard(table, file)))
        .hasMessageThat()
        .contains("cannot be written to " + file);
  }

  private Document write(Surface.Pixels picture, SceneInfo... scenes) throws Exception {
    Storyboard storyboard =
        new Storyboard(TransitionTable.of(List.of(scenes), List.of(), List.of()), folder);
    Stream.of(scenes).forEach(scene -> storyboard.add(scene, picture));
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(storyboard.write().toFile());
  }

  private static SceneInfo scene(String name) {
    return SceneInfo.named(name).build();
  }

  private static Surface.Pixels dot() {
    return new Surface.Pixels(1, 1, IntBuffer.allocate(1));
  }
}
