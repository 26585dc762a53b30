package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.support.HostFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SharedAssetsTest extends HostFixture {
  @TempDir Path folder;

  @Test
  void twoLiveScenesShareAnImage_whichTheLastOneFrees() throws IOException {
    Path file = Files.write(folder.resolve("tiles.png"), new byte[1]);
    List<Image> images = new ArrayList<>();
    flow.push(Title.class, Pause.class);
    flow.back(Pause.class);
    script.on("Title.load", title -> images.add(title.scope().image(file)));
    script.on(
        "Pause.load", pause -> images.add(pause.scope().image(folder.resolve("./tiles.png"))));
    start(800, 600);
    top.go("toPause");
    director.frame(0);
    top.go("back");
    director.frame(0);
    assertThat(images.get(1)).isSameInstanceAs(images.get(0));
    assertThat(script.take()).containsNoneOf("decode", "free");
    director.close();
    assertThat(script.take()).containsExactly("Title.hide", "Title.unload", "free").inOrder();
  }

  @Test
  void resourcesOfOneNameAreSharedOnlyIfTheyAreOneFile() throws IOException {
    URL games = Files.writeString(folder.resolve("game"), "game").toUri().toURL();
    URL menus = Files.writeString(folder.resolve("menus"), "menus").toUri().toURL();
    flow.push(Title.class, Pause.class);
    flow.push(Pause.class, Level.class);
    script.resources = name -> games;
    start(800, 600);
    Image logo = top.scope().image("logo.txt");
    assertThat(UTF_8.decode(top.scope().bytes("logo.txt")).toString()).isEqualTo("game");

    script.resources = name -> menus;
    top.go("toPause");
    director.frame(0);
    assertThat(UTF_8.decode(top.scope().bytes("logo.txt")).toString()).isEqualTo("menus");
    assertThat(top.scope().image("logo.txt")).isNotSameInstanceAs(logo);

    script.resources = name -> games;
    top.go("toLevel");
    director.frame(0);
    assertThat(top.scope().image("/logo.txt")).isSameInstanceAs(logo);
  }

  @Test
  void aPreparedImageIsDecodedOnTheWorker_andUploadedOnTheGameThreadBeforeLoad() {
    flow.push(Title.class, Level.class);
    script.on("Level.prepare", level -> level.scope().image(1, 1, new int[1]));
    start(800, 600);
    top.go("toLevel");
    while (!(top instanceof Level)) {
      director.frame(0);
    }
    assertThat(script.take())
        .containsAtLeast("decode on a worker", "uploaded", "Level.load")
        .inOrder();
  }
}
