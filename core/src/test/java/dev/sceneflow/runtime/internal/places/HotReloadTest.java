package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.internal.places.PlaceVisit.Change;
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

final class HotReloadTest {
  private static final String RESOURCE = "world/old town.json";

  @TempDir Path project;
  private Path source;
  private PlaceFile file;
  private long now;
  private int saves;

  @BeforeEach
  void build() throws IOException {
    source = write("game/src/main/resources/" + RESOURCE, "{name: 'built'}");
    URL packaged = write("game/target/classes/" + RESOURCE, "{name: 'built'}").toUri().toURL();
    SourceFile watched = new SourceFile(SourceFile.find(packaged, RESOURCE, project).orElseThrow());
    file = new PlaceFile(new Key("old town", RESOURCE), packaged, watched, TestPlaces.linker());
  }

  @Test
  void aSaveAsksForANewVisitWhichGetsTheNewDefinition() throws IOException {
    PlaceVisit visit = visit();
    assertThat(poll(visit)).containsExactly(Change.NONE, Change.NONE, Change.NONE);

    save("{name: 'saved'}");

    assertThat(poll(visit)).containsExactly(Change.NONE, Change.RELOAD, Change.RELOAD).inOrder();
    assertThat(visit.state().definition().name()).isEqualTo("built");
    PlaceVisit next = visit();
    assertThat(next.state().definition().name()).isEqualTo("saved");
    assertThat(poll(next)).doesNotContain(Change.RELOAD);
  }

  @Test
  void aBrokenSaveIsToldOnceAndTheLastGoodDefinitionStays() throws IOException {
    PlaceVisit visit = visit();
    save("{triggers: [{center: [0, 0], size: [1, 1],\n transition: 'toCelar'}]}");

    assertThat(poll(visit)).containsExactly(Change.NONE, Change.BROKEN, Change.NONE).inOrder();
    assertThat(visit.error().orElseThrow())
        .startsWith(source + ":2:14: [sceneflow:trigger-transition]");
    assertThat(visit().state().definition()).isSameInstanceAs(visit.state().definition());

    save("{name: 'built'}");
    assertThat(poll(visit)).containsExactly(Change.NONE, Change.NONE, Change.NONE);
    assertThat(visit.error()).isEmpty();
  }

  @Test
  void aSourceThatIsBrokenFromTheStartGivesWayToTheBuiltCopy() throws IOException {
    save("{name: ");
    PlaceVisit visit = visit();

    assertThat(visit.state().definition().name()).isEqualTo("built");
    assertThat(poll(visit)).contains(Change.BROKEN);
  }

  @Test
  void aSaveInTwoStepsIsNoErrorButADeletedFileIs() throws IOException {
    PlaceVisit visit = visit();
    Files.delete(source);
    assertThat(visit.poll(now += 1_000_000_000)).isEqualTo(Change.NONE);
    save("{name: 'saved'}");
    assertThat(poll(visit)).doesNotContain(Change.BROKEN);

    Files.delete(source);
    assertThat(poll(visit)).contains(Change.BROKEN);
  }

  @Test
  void theDiskIsNotReadInEveryFrame() throws IOException {
    PlaceVisit visit = visit();
    save("{name: 'saved'}");

    for (int millis = 0; millis < 100; millis++) {
      assertThat(visit.poll(millis * 1_000_000L)).isEqualTo(Change.NONE);
    }
    assertThat(visit.poll(100_000_000)).isEqualTo(Change.RELOAD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"game/target/my game.jar", "far/from/the/sources/game.jar"})
  void theSourceOfAJarsEntryIsFoundFromTheParentProject(String jar) throws IOException {
    URL entry =
        URI.create("jar:" + project.resolve(jar).toUri() + "!/world/old%20town.json").toURL();

    assertThat(SourceFile.find(entry, RESOURCE, project)).hasValue(source);
  }

  private PlaceVisit visit() {
    return new PlaceVisit("Location", file, new RecordingSink());
  }

  private List<Change> poll(PlaceVisit visit) {
    return Stream.generate(() -> visit.poll(now += 1_000_000_000)).limit(3).toList();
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
