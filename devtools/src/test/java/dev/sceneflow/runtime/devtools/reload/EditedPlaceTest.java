package dev.sceneflow.runtime.devtools.reload;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.tiled.TiledFormat;
import dev.sceneflow.runtime.devtools.reload.EditedPlace.News;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EditedPlaceTest {
  private static final String RESOURCE = "world/old town.json";

  @TempDir Path project;
  private Path source;
  private EditedPlace place;
  private long now;
  private int saves;

  @BeforeEach
  void build() throws IOException {
    source = write("game/src/main/resources/" + RESOURCE, "{name: 'built'}");
    URL packaged = write("game/target/classes/" + RESOURCE, "{name: 'built'}").toUri().toURL();
    SourceFile watched = new SourceFile(SourceFile.find(packaged, RESOURCE, project).orElseThrow());
    TransitionTable table =
        TransitionTable.of(List.of(SceneInfo.named("Location").build()), List.of(), List.of());
    TriggerLinker linker = new TriggerLinker(table, "Location", target -> List.of());
    place =
        new EditedPlace(
            new PlaceFile(
                new Key("old town", RESOURCE), PlaceFormat.JSON, linker, resource -> packaged),
            watched);
  }

  @Test
  void aSaveAsksForANewVisitWhichGetsTheNewDefinition() throws IOException {
    Definition visit = visit();
    assertThat(poll(visit)).containsExactly(News.NONE, News.NONE, News.NONE);

    save("{name: 'saved'}");

    assertThat(poll(visit)).containsExactly(News.NONE, News.RELOAD, News.RELOAD).inOrder();
    assertThat(visit.name()).isEqualTo("built");
    Definition next = visit();
    assertThat(next.name()).isEqualTo("saved");
    assertThat(poll(next)).doesNotContain(News.RELOAD);
  }

  @Test
  void aMapFollowsItsTilesetsAndTemplates() throws IOException {
    PlaceFormat maps = new TiledFormat(new TiledMapsInfo(List.of(), List.of(), ""));
    TransitionTable table =
        TransitionTable.of(List.of(SceneInfo.named("Location").build()), List.of(), List.of());
    TriggerLinker linker = new TriggerLinker(table, "Location", target -> List.of());
    place =
        new EditedPlace(
            new PlaceFile(new Key("old town", RESOURCE), maps, linker, null),
            new SourceFile(source));
    String resources = "game/src/main/resources/";
    String template = "{tileset: {firstgid: 1, source: 'tiles.tsj'}, object: {gid: 1, name: '%s'}}";
    write(resources + "art/chest.tj", template.formatted("gold"));
    write(resources + "art/tiles.tsj", "{tiles: [{id: 0, type: 'box'}]}");
    save(
        "{tilewidth: 8, tileheight: 8, layers: [{type: 'objectgroup', objects: [{template: '../art/chest.tj'}]}]}");
    Definition visit = visit();

    write(resources + "art/tiles.tsj", "{tiles: [{id: 0, type: 'chest'}]}");
    assertThat(poll(visit)).contains(News.RELOAD);
    visit = visit();
    assertThat(visit.objects().toString()).isEqualTo("[chest \"gold\"]");

    Files.delete(project.resolve(resources + "art/chest.tj"));
    assertThat(poll(visit)).containsExactly(News.NONE, News.BROKEN, News.NONE);

    write(resources + "art/chest.tj", template.formatted("silver"));
    assertThat(poll(visit)).contains(News.RELOAD);
    assertThat(visit().objects().toString()).isEqualTo("[chest \"silver\"]");
    assertThat(visit().file()).isEqualTo(source.toString());
  }

  @Test
  void aBrokenSaveIsToldOnceAndTheLastGoodDefinitionStays() throws IOException {
    Definition visit = visit();
    save("{triggers: [{center: [0, 0], size: [1, 1],\n transition: 'toCelar'}]}");

    assertThat(poll(visit)).containsExactly(News.NONE, News.BROKEN, News.NONE).inOrder();
    assertThat(place.error().orElseThrow())
        .startsWith(source + ":2:14: [sceneflow:trigger-transition]");
    assertThat(visit()).isSameInstanceAs(visit);

    save("{name: 'built'}");
    assertThat(poll(visit)).containsExactly(News.NONE, News.NONE, News.NONE);
    assertThat(place.error()).isEmpty();
  }

  @Test
  void aSourceThatIsBrokenFromTheStartGivesWayToTheBuiltCopy() throws IOException {
    save("{name: ");
    Definition visit = visit();

    assertThat(visit.name()).isEqualTo("built");
    assertThat(poll(visit)).contains(News.BROKEN);
  }

  @Test
  void aSaveInTwoStepsIsNoErrorButADeletedFileIs() throws IOException {
    Definition visit = visit();
    Files.delete(source);
    assertThat(place.poll(now += 1_000_000_000, visit)).isEqualTo(News.NONE);
    save("{name: 'saved'}");
    assertThat(poll(visit)).doesNotContain(News.BROKEN);

    Files.delete(source);
    assertThat(poll(visit)).contains(News.BROKEN);
  }

  @Test
  void theDiskIsNotReadInEveryFrame() throws IOException {
    Definition visit = visit();
    save("{name: 'saved'}");

    for (int millis = 0; millis < 100; millis++) {
      assertThat(place.poll(millis * 1_000_000L, visit)).isEqualTo(News.NONE);
    }
    assertThat(place.poll(100_000_000, visit)).isEqualTo(News.RELOAD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"game/target/my game.jar", "far/from/the/sources/game.jar"})
  void theSourceOfAJarsEntryIsFoundFromTheParentProject(String jar) throws IOException {
    URL entry =
        URI.create("jar:" + project.resolve(jar).toUri() + "!/world/old%20town.json").toURL();

    assertThat(SourceFile.find(entry, RESOURCE, project)).hasValue(source);
  }

  private Definition visit() {
    return place.load();
  }

  private List<News> poll(Definition visit) {
    return Stream.generate(() -> place.poll(now += 1_000_000_000, visit)).limit(3).toList();
  }

  private void save(String json) throws IOException {
    Files.setLastModifiedTime(
        Files.writeString(source, json), FileTime.fromMillis(++saves * 10_000L));
  }

  private Path write(String path, String json) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    return Files.writeString(project.resolve(path), json);
  }

  private record Key(String placeName, String resource) implements DefinitionKey {}
}
