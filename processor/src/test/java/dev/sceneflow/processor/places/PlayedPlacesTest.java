package dev.sceneflow.processor.places;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.runtime.world.Arena;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.SceneState;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Definition files, from the processor to a game that is played by input alone. */
final class PlayedPlacesTest {
  private static Path classes;

  @TempDir Path folder;
  private URLClassLoader loader;
  private HeadlessGame game;

  @BeforeAll
  static void compile(@TempDir Path project) {
    classes = Village.compile(project);
  }

  @AfterEach
  void close() throws IOException {
    if (game != null) {
      game.close();
    }
    loader.close();
  }

  @ParameterizedTest(name = "packaged: {0}")
  @ValueSource(booleans = {false, true})
  void triggersLeadThereAndBackToAFreshVisit(boolean packaged) throws Exception {
    start(packaged ? jar() : classes, GameOptions.defaults());

    assertThat(after(Key.SPACE)).isEqualTo("Town 0 EAST [hero]");
    assertThat(after(Key.RIGHT)).isEqualTo("dark forest 5 EAST [hero]");
    assertThat(after(Key.ENTER)).isEqualTo("dark forest 5 EAST [hero]");
    assertThat(after(Key.RIGHT, Key.RIGHT)).isEqualTo("dark forest 6 EAST [hero]");
    assertThat(after(Key.LEFT)).isEqualTo("Town 0 WEST [entity \"coin\", hero]");
  }

  @Test
  void aGuardHoldsATriggerBackAndGoingBackDoesNotFireItAgain() throws Exception {
    start(classes, GameOptions.defaults());

    assertThat(after(Key.LEFT)).startsWith("Town -1");
    assertThat(after(Key.SPACE)).isEqualTo("12 a=b, \"c\" --d");
    assertThat(after(Key.ESCAPE, Key.ENTER)).startsWith("Town -1");
    game.press(Key.LEFT);
    game.settle();
    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void aFileThatChangedAfterTheBuildIsCheckedOnLoad() throws Exception {
    Path jar = jar();
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Files.writeString(
          entries.getPath("world/town.json"),
          Village.TOWN
              .replace("darkForest", "darkFrost")
              .replace("12.0", "1.5")
              .replace("exit", "edit"));
    }

    SceneFailure failure =
        assertThrows(SceneFailure.class, () -> start(jar, GameOptions.defaults()));

    assertThat(
            failure
                .getCause()
                .getMessage()
                .lines()
                .map(line -> line.replaceFirst("].*", "]"))
                .toList())
        .containsExactly(
            "world/town.json:5:22: [sceneflow:trigger-place]",
            "world/town.json:7:22: [sceneflow:trigger-argument]",
            "world/town.json:8:72: [sceneflow:trigger-transition]");
  }

  @Test
  void aFileThatWentMissingIsNamed() throws Exception {
    Path jar = jar();
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Files.delete(entries.getPath("world/dark forest.json"));
    }
    start(jar, GameOptions.defaults());

    assertThat(assertThrows(SceneFailure.class, () -> after(Key.RIGHT)))
        .hasCauseThat()
        .hasMessageThat()
        .startsWith("Location needs world/dark forest.json, which is not on the class path.");
  }

  @Test
  void whatIsKeptPastItsVisitNamesTheScene() throws Exception {
    start(classes, GameOptions.defaults());
    List<?> kept = (List<?>) game.current(Supplier.class).get();
    SceneState state = (SceneState) kept.get(0);
    Entity hero = (Entity) kept.get(1);
    Arena arena = (Arena) kept.get(2);

    goThereAndBack(1);

    for (Executable use :
        List.<Executable>of(state::entities, () -> hero.walk(1, 0), () -> arena.allocate(1))) {
      assertThat(assertThrows(IllegalStateException.class, use))
          .hasMessageThat()
          .contains("Location");
    }
    hero.remove();
    assertThat(after(Key.ENTER)).endsWith("hero]");
  }

  @Test
  void tenThousandChangesOfPlaceLeaveHeapAndArenaFlat() throws Exception {
    start(classes, GameOptions.defaults().withoutEffects());
    goThereAndBack(100);
    long heap = liveHeap();
    long direct = directMemory();
    long arena = game.arenaBytes();

    goThereAndBack(5_000);

    // Keeping even the smallest object for each change would take 160,000 bytes.
    assertThat(liveHeap() - heap).isLessThan(100_000);
    assertThat(directMemory()).isAtMost(direct);
    assertThat(arena).isGreaterThan(0);
    assertThat(game.arenaBytes()).isEqualTo(arena);
  }

  private void start(Path folderOrJar, GameOptions options) throws Exception {
    loader = Village.loader(folderOrJar);
    game = HeadlessGame.start(Village.registry(loader), options);
    game.settle();
  }

  private void goThereAndBack(int times) {
    for (int i = 0; i < times; i++) {
      assertThat(after(Key.RIGHT)).startsWith("dark forest");
      assertThat(after(Key.RIGHT, Key.LEFT)).startsWith("Town");
    }
  }

  private String after(Key... presses) {
    for (Key key : presses) {
      game.press(key);
      game.settle();
    }
    return String.join("\n", game.texts());
  }

  private Path jar() {
    Path jar = folder.resolve("the game.jar");
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(
            tool.run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
        .isEqualTo(0);
    return jar;
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getCollectionUsage)
        .mapToLong(usage -> usage.getUsed())
        .sum();
  }

  private static long directMemory() {
    return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
        .mapToLong(BufferPoolMXBean::getMemoryUsed)
        .sum();
  }
}
