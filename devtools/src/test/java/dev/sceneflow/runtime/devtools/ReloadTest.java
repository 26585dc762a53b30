package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The game runs from a build's copy of the file, and the test saves the original. */
final class ReloadTest extends DevelopmentFixture {
  private static final String FILE = "world/town.json";

  @TempDir Path project;
  private int saves;
  private String shownPlace = "";

  @BeforeEach
  void build() throws IOException {
    Path classes = project.resolve("target/classes");
    write(classes.resolve(FILE), "{name: 'built'}");
    save("{name: 'built'}");
    URL copy = classes.resolve(FILE).toUri().toURL();
    script.resources = path -> copy;
    flow.scene(Level.class).definitions("world");
    flow.parameters(Level.class, Parameter.ofEnum("place", Place.class, Place.values()));
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Title.class).condition("isWon");
    flow.push(Level.class, Pause.class);
    flow.back(Pause.class);
    script.on("Level.show", level -> shownPlace = level.visit.state().definition().name());
  }

  @Test
  void aSaveReentersThePlaceOnce() throws IOException {
    enter();
    save("{name: 'saved'}");
    frames(20);

    assertThat(shownPlace).isEqualTo("saved");
    assertThat(script.take())
        .containsExactly(
            "Level.hide", "Level.unload", "Level.new", "Level.load", "Level.resize", "Level.show")
        .inOrder();
    assertThat(texts()).containsExactly("Reloaded the definition");
    frames(60);
    assertThat(texts()).isEmpty();
  }

  @Test
  void withoutDevelopmentModeASaveChangesNothing() throws IOException {
    options = options.withDevelopmentMode(false);
    enter();
    save("{name: 'saved'}");
    frames(20);

    assertThat(shownPlace).isEqualTo("built");
  }

  @Test
  void aBrokenSaveIsShownUntilItIsFixedAndTheGameRunsOn() throws IOException {
    enter();
    save("{name: 'saved',\n objcts: []}");
    frames(100);

    assertThat(allText()).contains("town.json:2:2");
    assertThat(allText()).contains("Did you mean \"objects\"?");
    assertThat(log.messages).hasSize(1);
    assertThat(script.take()).isEmpty();
    frames(1);
    assertThat(script.takeAll()).contains("Level.update");

    saveAndWait("{name: 'fixed'}");
    assertThat(shownPlace).isEqualTo("fixed");
    assertThat(allText()).doesNotContain("town.json");
  }

  @Test
  void aCoveredPlaceShowsItsErrorAtOnceAndIsReenteredWhenUncovered() throws IOException {
    enter();
    go("toPause");
    saveAndWait("{");
    assertThat(allText()).contains("town.json:1:");
    saveAndWait("{name: 'saved'}");
    assertThat(top.name()).isEqualTo("Pause");

    go("back");
    frames(2);
    assertThat(shownPlace).isEqualTo("saved");
  }

  @Test
  void leavingThePlaceTakesItsErrorAway() throws IOException {
    enter();
    saveAndWait("{");
    go("toTitle");
    frames(1);

    assertThat(texts()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"new, 0", "prepare, 0", "load, 0", "show, 1", "update, 1", "isWon, 1", "render, 1"})
  void aSaveThatMakesTheSceneThrowDoesNotEndTheGame(String hook, int unloads) throws IOException {
    script.on(
        "Level." + hook,
        level -> {
          if (level.visit.state().definition().name().equals("fatal")) {
            throw new IllegalStateException("no hero here");
          }
        });
    enter();
    save("{name: 'fatal'}");
    awaitText("no hero here");
    frames(100);
    assertThat(allText()).contains("IllegalStateException: no hero here");
    script.takeAll();

    save("{name: 'fixed'}");
    awaitText("Reloaded");
    awaitPlace("fixed");
    assertThat(Collections.frequency(script.take(), "Level.unload")).isEqualTo(unloads);
    assertThat(allText()).doesNotContain("no hero here");
  }

  @Test
  void onceAReloadedSceneHasDrawnItFailsLikeAnyOther() throws IOException {
    enter();
    saveAndWait("{name: 'saved'}");
    script.on("Level.update", level -> Integer.parseInt("a bug"));

    assertThrows(SceneFailure.class, () -> frames(1));
  }

  private void enter() {
    start();
    go("toLevel", Place.TOWN);
    awaitPlace("built");
    script.takeAll();
  }

  private void awaitPlace(String name) {
    playUntil(() -> shownPlace.equals(name));
  }

  private void awaitText(String text) {
    playUntil(() -> allText().contains(text));
  }

  private void saveAndWait(String json) throws IOException {
    save(json);
    frames(10);
  }

  private void save(String json) throws IOException {
    write(project.resolve("src/main/resources").resolve(FILE), json);
  }

  private void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.setLastModifiedTime(Files.writeString(file, text), FileTime.fromMillis(++saves * 1000L));
  }

  private enum Place implements DefinitionKey {
    TOWN;

    @Override
    public String placeName() {
      return "town";
    }

    @Override
    public String resource() {
      return FILE;
    }
  }
}
