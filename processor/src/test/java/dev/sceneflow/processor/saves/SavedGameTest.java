package dev.sceneflow.processor.saves;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays, saves and restores one compiled game. Each method of its {@code Cases} is one test's play.
 */
final class SavedGameTest {
  private static final String GAME =
      """
      final class Log { final List<String> lines = new ArrayList<>(); Runnable onUnload = () -> {}; boolean cheats, fails; Snapshot last; }

      @Saved @SceneLayer final class Options {
        @Saved int volume = 5;
        final Snapshots snapshots; final Log log;
        Options(Snapshots snapshots, Log log) { this.snapshots = snapshots; this.log = log; }
        @OnLoad void load() {
          if (log.fails) { log.fails = false; volume = 8; throw new IllegalStateException("planted"); }
        }
        @OnUnload void unload() { log.last = snapshots.takeLayers(); }
      }

      @Saved @SceneGroup final class Run { @Saved int lives = 3; }
      @Saved @SceneLayer(group = Run.class) final class Hud { @Saved String hint = ""; }

      @Scene(initial = true) @Restore @Transition(to = Level.class) @Exit
      record Title(TitleNavigator navigator) {}

      @Saved @Scene(group = Run.class) @Restore
      @Transition(to = Level.class, name = "next", effect = Effect.FADE, effectMillis = 100)
      @Transition(to = Level.class, name = "travel", via = Wait.class, effect = Effect.FADE, effectMillis = 100)
      @Transition(to = Shop.class, kind = TransitionKind.PUSH, onResult = "bought")
      @Transition(to = Pause.class, kind = TransitionKind.PUSH)
      @Transition(to = Title.class, kind = TransitionKind.RESET, effect = Effect.FADE, effectMillis = 100)
      final class Level {
        @Saved List<String> bag = new ArrayList<>();
        final int number; final LevelNavigator navigator; final Log log; final Run run; final Snapshots snapshots;
        Level(@Arg int number, LevelNavigator navigator, Log log, Run run, Snapshots snapshots) {
          this.number = number; this.navigator = navigator; this.log = log; this.run = run; this.snapshots = snapshots;
        }
        @OnPrepare void prepare() { log.lines.add("prepare " + number + bag + run.lives); }
        @OnLoad void load() { if (log.cheats) bag.add("gift"); }
        @OnShow void show() { log.last = snapshots.take(); }
        @OnRender void render() { log.lines.add("draw level"); }
        @OnUnload void unload() { log.onUnload.run(); bag.clear(); }
        void bought(Optional<String> ware) { ware.ifPresent(bag::add); }
      }

      @Saved @Scene(group = Run.class) @Back(result = String.class)
      record Shop(ShopNavigator navigator, Log log) {
        @OnPrepare void prepare() throws Exception { Thread.sleep(20); }
        @OnRender void render() { log.lines.add("draw shop"); }
      }

      @Scene(overlay = true) @Back record Pause(PauseNavigator navigator) {}
      @Scene final class Wait {}
      @Scene(failure = true) @Transition(to = Title.class) record Oops(OopsNavigator navigator) {}
      """;

  private static final String CASES =
      """
      public final class Cases {
        final Log log = new Log();
        final HeadlessGame game = HeadlessGame.start(SceneRegistry.create(() -> log));

        public static Object run(String name) throws Exception {
          Cases cases = new Cases();
          try {
            return Cases.class.getDeclaredMethod(name).invoke(cases);
          } finally {
            cases.game.close();
          }
        }

        Level level() {
          game.current(Title.class).navigator().toLevel(2);
          game.settle();
          game.group(Run.class).lives = 1;
          game.layer(Hud.class).hint = "north";
          game.current(Level.class).bag.add("rope");
          return game.current(Level.class);
        }

        Snapshot inShop() {
          level().navigator.toShop();
          game.settle();
          return game.snapshot();
        }

        static String brief(Snapshot snapshot) {
          return snapshot.toJson().replaceAll("[\\\\s\\"]", "").replaceAll(".*stack:(.*),groups.*", "$1");
        }

        Object format() { return inShop(); }

        Object paused() {
          level().navigator.toPause();
          game.settle();
          return game.snapshot().scenes();
        }

        Object restored() {
          Snapshot save = inShop();
          Log later = new Log();
          try (HeadlessGame next = HeadlessGame.start(SceneRegistry.create(() -> later))) {
            next.current(Title.class).navigator().restore(Snapshot.fromJson(save.toJson()));
            next.settle();
            next.step();
            boolean same = next.snapshot().equals(save);
            List<String> seen = later.lines.stream().distinct().toList();
            next.current(Shop.class).navigator().back("lamp");
            next.settle();
            return List.of(same, seen, next.current(Level.class).bag.toString(), next.layer(Hud.class).hint);
          }
        }

        Object overAnother() {
          Level level = level();
          Snapshot save = game.snapshot();
          level.run.lives = 9;
          game.layer(Options.class).volume = 0;
          level.navigator.restore(save.withoutLayers());
          game.settle();
          int kept = game.layer(Options.class).volume;
          game.current(Level.class).navigator.restore(save);
          game.settle();
          return List.of(game.group(Run.class) == level.run, game.group(Run.class).lives, kept, game.layer(Options.class).volume);
        }

        Object refused() {
          Level level = level();
          Snapshot before = game.snapshot();
          List<Object> answers = new ArrayList<>();
          for (String[] edit : new String[][] {{"\\"lives\\":1", "\\"lives\\":\\"many\\""}, {"\\"Level\\"", "\\"Shop\\""}, {"\\"rope\\"", "7"}, {"\\"hint\\"", "\\"hnit\\""}}) {
            Snapshot bad = Snapshot.fromJson(before.toJson().replace(edit[0], edit[1]));
            answers.add(level.navigator.restore(bad));
            game.settle();
            try { level.snapshots.check(bad); } catch (SaveException e) { answers.add(e.getMessage()); }
          }
          answers.add(game.current(Level.class) == level && game.snapshot().equals(before));
          return String.join("\\n", answers.stream().map(String::valueOf).toList());
        }

        Object during(java.util.function.Consumer<LevelNavigator> way) {
          Level level = level();
          Set<String> seen = new LinkedHashSet<>();
          log.onUnload = () -> seen.add(brief(level.snapshots.take()));
          way.accept(level.navigator);
          for (long end = System.nanoTime() + 20_000_000_000L; System.nanoTime() < end; ) {
            game.step();
            seen.add(brief(game.snapshot()));
            if (!game.stack().isEmpty() && game.stack().get(0) != Wait.class && brief(game.snapshot()).matches(".*bag:\\\\[].*|\\\\[]")) break;
          }
          return List.copyOf(seen).toString();
        }
        Object duringFade() { return during(navigator -> navigator.next(3)); }
        Object duringVia() { return during(navigator -> navigator.travel(3)); }
        Object duringQuit() { return during(LevelNavigator::toTitle); }

        Object closedWhileLoading() {
          Level level = level();
          List<String> seen = new ArrayList<>();
          log.onUnload = () -> seen.add(brief(level.snapshots.take()));
          level.navigator.toShop();
          while (game.snapshot().scenes().size() < 2) game.step();
          game.close();
          return seen;
        }

        Object checkpoint() {
          inShop();
          game.current(Shop.class).navigator().back("lamp");
          game.settle();
          return brief(log.last);
        }

        Object layerThatEnds() {
          Log other = new Log();
          other.fails = true;
          List<Snapshot> seen = new ArrayList<>();
          try (HeadlessGame next = HeadlessGame.start(SceneRegistry.create(() -> other))) {
            next.settle();
            seen.add(next.snapshot());
            next.current(Oops.class).navigator().toTitle();
            next.settle();
            seen.add(next.snapshot());
          }
          seen.add(other.last);
          return seen.stream().map(each -> each.toJson().contains("\\"volume\\":8")).toList();
        }

        Object folder() throws Exception {
          Level level = level();
          SaveFolder saves = SaveFolder.at(java.nio.file.Path.of(getClass().getResource("/game").toURI()));
          Snapshot good = game.snapshot();
          List<Object> seen = new ArrayList<>();
          for (String edit : List.of("\\"lives\\":[]", "\\"mana\\":1")) {
            Snapshot bad = Snapshot.fromJson(good.toJson().replace("\\"lives\\":1", edit));
            saves.write("s", good);
            saves.write("s", bad);
            seen.add(saves.read("s", level.snapshots).status());
            saves.write("s", good);
            seen.add(java.nio.file.Files.readString(saves.path().resolve("s.json.previous")).equals(good.toJson()));
            seen.add(java.nio.file.Files.readString(saves.path().resolve("s.json.unreadable")).equals(bad.toJson()));
          }
          return seen;
        }

        Object layersAlone() {
          Level level = level();
          Options options = game.layer(Options.class);
          options.volume = 1;
          Snapshot settings = options.snapshots.takeLayers();
          options.volume = 9;
          options.snapshots.restoreLayers(settings);
          return List.of(settings.scenes(), options.volume, game.current(Level.class) == level, level.navigator.restore(settings));
        }

        Object walked() {
          FlowWalk.of(() -> SceneRegistry.create(Log::new)).withSaves().everyTransition();
          try {
            FlowWalk.of(() -> { Log log = new Log(); log.cheats = true; return SceneRegistry.create(() -> log); }).withSaves().everyTransition();
            return "passed";
          } catch (AssertionError e) {
            return e.getMessage();
          }
        }
      }
      """;

  private static final String OLD = "[{scene:Level,args:{number:2},fields:{bag:[rope]}}]";
  private static final String NEW = "[{scene:Level,args:{number:3},fields:{bag:[]}}]";
  private static final String ON_ITS_WAY = "[{scene:Level,args:{number:3}}]";

  @TempDir static Path folder;
  private static Project project;

  @BeforeAll
  static void compile() {
    project =
        new Project(folder)
            .lenient()
            .options("-Xlint:all,-auxiliaryclass", "-Asceneflow.diagrams=mermaid");
    project.source("game.Game", GAME).source("game.Cases", CASES).compile().assertSilent();
  }

  @Test
  void snapshotHasTheDocumentedFormat() throws Exception {
    assertThat(Files.readString(Path.of("../docs/saves.md")))
        .contains("```json\n" + play("format") + "```");
  }

  @Test
  void unsavedSceneDropsOff() throws Exception {
    assertThat(play("paused")).isEqualTo("[Level]");
  }

  @Test
  void restoreSetsFieldsFirstDrawsOnlyTheTopAndStillDeliversTheResult() throws Exception {
    assertThat(play("restored"))
        .isEqualTo("[true, [prepare 2[rope]1, draw shop], [rope, lamp], north]");
  }

  @Test
  void restoreMakesGroupsAfreshAndSetsTheLayersThatItHas() throws Exception {
    assertThat(play("overAnother")).isEqualTo("[false, 1, 0, 5]");
  }

  @Test
  void saveThatDoesNotFitLeavesTheGameAsItWas() throws Exception {
    assertThat(play("refused"))
        .isEqualTo(
            """
        GUARDED
        snapshot:16:15: Run.lives must be a whole number that fits an int, but is the text "many".
        GUARDED
        snapshot:5:15: The flow has no such way to put Shop at the bottom of the stack. The save is from a newer version of the game, or was edited.
        GUARDED
        snapshot:10:16: Level.bag[0] must be a text, in quotes, but is the number 7.
        GUARDED
        snapshot:19:7: Hud has no field "hnit". Did you mean "hint"? The save is from a newer version of the game, or was edited.
        true""");
  }

  @Test
  void playerHasAPlaceAtEveryMomentOfAChange() throws Exception {
    for (String change : new String[] {"duringFade", "duringVia"}) {
      assertThat(play(change))
          .isAnyOf("[%s, %s, %s]".formatted(OLD, ON_ITS_WAY, NEW), "[%s, %s]".formatted(OLD, NEW));
    }
    assertThat(play("duringQuit")).isEqualTo("[%s, []]".formatted(OLD));
  }

  @Test
  void gameThatEndsWhileASceneLoadsStillHasItsStack() throws Exception {
    assertThat(play("closedWhileLoading"))
        .startsWith("[[{scene:Level,args:{number:2},fields:{bag:[rope]}},{scene:Shop,");
  }

  @Test
  void checkpointOnShowHasTheResult() throws Exception {
    assertThat(play("checkpoint"))
        .isEqualTo("[{scene:Level,args:{number:2},fields:{bag:[rope,lamp]}}]");
  }

  @Test
  void gameWideLayerKeepsItsFieldsWhileItIsFailedOrUnloading() throws Exception {
    assertThat(play("layerThatEnds")).isEqualTo("[true, true, true]");
  }

  @Test
  void saveThatTheGameRefusedIsSetAside() throws Exception {
    assertThat(play("folder")).isEqualTo("[PREVIOUS, true, true, NEWER, true, true]");
  }

  @Test
  void layersAreSavedAndRestoredByThemselves() throws Exception {
    assertThat(play("layersAlone")).isEqualTo("[[], 1, true, GUARDED]");
  }

  @Test
  void walkFindsAHookThatChangesWhatWasRestored() throws Exception {
    assertThat(play("walked")).contains("A restore changed stack[0].fields.bag");
  }

  @Test
  void reportsMarkWhatIsSaved() {
    assertThat(project.report("flow.mmd")).containsMatch("Level.*saved");
    assertThat(project.report("flow.mmd")).containsMatch("Title.*restores a save");
    assertThat(project.report("flow.mmd")).doesNotContainMatch("Pause.*saved");
    assertThat(project.report("flow.json")).contains("\"onResult\": \"bought\"");
  }

  private static String play(String method) throws Exception {
    return project.run("game.Cases", method);
  }
}
