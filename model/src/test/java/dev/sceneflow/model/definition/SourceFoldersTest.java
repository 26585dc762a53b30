package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SourceFoldersTest {
  @TempDir Path project;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "target/classes",
        "target/game.jar",
        "build/classes/java/main",
        "build/resources/main",
        "out/production/game"
      })
  void findsTheOriginalBehindABuildsOutput(String output) throws IOException {
    Path world = create("game/src/main/resources/world");

    assertThat(SourceFolders.behind(project.resolve("game").resolve(output), "world"))
        .hasValue(world);
  }

  @Test
  void testsHaveTheirOwnResources() throws IOException {
    create("src/main/resources/world");
    Path world = create("src/test/resources/world");

    assertThat(SourceFolders.behind(project.resolve("target/test-classes"), "world"))
        .hasValue(world);
  }

  @Test
  void aParentModulesResourceIsNotMistakenForIt() throws IOException {
    create("src/main/resources/world");
    create("game/src/main/java");

    assertThat(SourceFolders.behind(project.resolve("game/target/classes"), "world")).isEmpty();
  }

  @Test
  void findsTheOnlyModuleThatHasIt() throws IOException {
    Path world = create("game/src/main/resources/world");
    assertThat(SourceFolders.within(project, "world")).hasValue(world);

    create("other/src/main/resources/world");
    assertThat(SourceFolders.within(project, "world")).isEmpty();
  }

  @Test
  void aFolderMayBeWrittenWithAnySlashes() {
    assertThat(SourceFolders.normalize("/./maps\\world/")).isEqualTo("maps/world");
  }

  private Path create(String folder) throws IOException {
    return Files.createDirectories(project.resolve(folder));
  }
}
