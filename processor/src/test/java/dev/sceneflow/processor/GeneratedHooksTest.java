package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each hook, trigger and option of the annotations, from source to a running game. */
final class GeneratedHooksTest {
  @TempDir Path folder;

  /**
   * Plays {@code script} on a {@code game}, and returns what the scenes added to {@code Main.LOG}.
   */
  private String play(Project project, String registry, String script) throws Exception {
    project
        .lenient()
        .options("-Xlint:all,-auxiliaryclass")
        .source(
            "game.Main",
            """
            public final class Main {
              static final List<Object> LOG = Collections.synchronizedList(new ArrayList<>());
              private Main() {}
              public static Object run() {
                try (HeadlessGame game = HeadlessGame.start(%s)) { %s }
                return LOG;
              }
            }
            """
                .formatted(registry, script))
        .compile()
        .assertSilent();
    return project.run("game.Main");
  }

  private String play(String scenes, String script) throws Exception {
    return play(
        new Project(folder).source("game.Scenes", scenes), "SceneRegistry.create()", script);
  }

  @Test
  void everyHookGetsItsParametersInAnyOrder() throws Exception {
    String scenes =
        """
        @Scene(initial = true) final class A {
          @OnPrepare void prepare(Progress progress, SceneScope scope) { Main.LOG.add("prepare " + progress.isCancelled()); }
          @OnLoad void load(SceneScope scope) throws Exception { scope.own(() -> Main.LOG.add("closed")); }
          @OnResize void resize(Size size) { Main.LOG.add(size.width()); }
          @OnShow void show(Arrival arrival) { Main.LOG.add(arrival.previous()); }
          @OnInput void typed(Input input, InputEvent.Released event) { Main.LOG.add(event.button()); }
          @OnFixedUpdate void tick(Input input, float step) { Main.LOG.add("tick " + Math.round(1 / step)); }
          @OnUpdate void update(Loading loading, float seconds) { Main.LOG.add("update " + Math.round(1 / seconds)); }
          @OnRender void render(float between, Canvas canvas) { canvas.text("drawn", 0, 0); }
          @OnCloseRequest void ask(CloseRequest request) { request.veto(); Main.LOG.add("veto"); }
          @OnHide void hide() { Main.LOG.add("hide"); }
          @OnUnload void unload() { Main.LOG.add("unload"); }
        }
        """;
    assertThat(
            play(
                scenes,
                "game.press(Key.X); game.step(); LOG.add(game.texts()); game.requestClose(); game.step();"))
        .isEqualTo(
            "[prepare false, 1280, Optional.empty, X, tick 60, update 60, [drawn], veto, tick 60, update 60, hide, unload, closed]");
  }

  @Test
  void timersGuardsAndPolledMethodsFire() throws Exception {
    String scenes =
        """
        @Scene(initial = true) @Transition(to = B.class, afterMillis = 1000, effect = Effect.CUT) final class A {}
        @Exit interface Quits {}
        @Scene @Transition(to = C.class, kind = TransitionKind.PUSH, guard = "open", name = "peek")
        final class B implements Quits {
          final BNavigator navigator;
          boolean open;
          B(BNavigator navigator) { this.navigator = navigator; }
          boolean open() { return open; }
          @OnShow void show(Arrival arrival) { if (arrival.isReturn()) navigator.exit(); }
        }
        @Scene final class C { @Back boolean done() { return Main.LOG.add("polled"); } }
        """;
    assertThat(
            play(
                scenes,
                """
            game.advance(java.time.Duration.ofMillis(900));
            LOG.add(game.stack());
            game.advance(java.time.Duration.ofMillis(200));
            B b = game.current(B.class);
            LOG.add(b.navigator.peek());
            b.open = true;
            LOG.add(b.navigator.peek());
            game.settle();
            LOG.add(game.isRunning());
            """))
        .isEqualTo("[[class game.A], GUARDED, ACCEPTED, polled, false]");
  }

  @Test
  void nestedGroupsRetainedScenesAndTheFailureScene() throws Exception {
    String scenes =
        """
        @SceneGroup final class Run { @OnLoad void load() { Main.LOG.add("run"); } @OnUnload void unload() { Main.LOG.add("run over"); } }
        @SceneGroup(parent = Run.class) record Floor(Run run) { @OnUnload void unload() { Main.LOG.add("floor over"); } }
        @Scene(initial = true, retain = true, group = Run.class) @Transition(to = B.class, preload = true)
        record A(ANavigator navigator) { @OnLoad void load() { Main.LOG.add("a"); } }
        @Scene(group = Floor.class) @Transition(to = A.class)
        record B(BNavigator navigator, Floor floor, Run run) {
          @OnLoad void load() { Main.LOG.add(floor.run() == run); }
          @OnInput void press() throws java.io.IOException { throw new java.io.IOException("jam"); }
        }
        @Scene(failure = true) record Crash(SceneFailure failure) {}
        """;
    assertThat(
            play(
                scenes,
                """
            game.current(A.class).navigator().toB(); game.settle();
            game.current(B.class).navigator().toA(); game.settle();
            game.current(A.class).navigator().toB(); game.settle();
            game.press(Key.X); game.settle();
            LOG.add(game.current(Crash.class).failure().getCause());
            """))
        .isEqualTo(
            "[run, a, true, floor over, true, floor over, run over, java.io.IOException: jam]");
  }

  @Test
  void fakeServicesNameWhatATestLeftOut() throws Exception {
    Project project =
        new Project(folder)
            .source(
                "game.Scenes",
                """
        @Scene(initial = true) @Transition(to = B.class) record A(ANavigator navigator, StringBuilder name) {}
        @Scene record B(Random dice) {}
        """);
    assertThat(
            play(
                project,
                "SceneRegistry.create(new SceneRegistry.FakeServices().withStringBuilder(new StringBuilder(\"Ann\")))",
                """
            LOG.add(game.current(A.class).name());
            game.current(A.class).navigator().toB();
            try { game.settle(); } catch (SceneFailure failure) { LOG.add(failure.getCause().getMessage()); }
            """))
        .isEqualTo("[Ann, The test gave no java.util.Random. Call FakeServices.withRandom(...).]");
  }

  @Test
  void aNullServiceIsAnError_unlessItIsAskedFor() throws Exception {
    Project project =
        new Project(folder)
            .source(
                "game.Scenes",
                """
        @Scene(initial = true) @Transition(to = B.class) record A(ANavigator navigator, @org.jspecify.annotations.Nullable Random dice) {}
        @Scene record B(Random dice) {}
        """);
    assertThat(
            play(
                project,
                "SceneRegistry.create(() -> null)",
                """
            LOG.add(game.current(A.class).dice());
            game.current(A.class).navigator().toB();
            try { game.settle(); } catch (SceneFailure failure) { LOG.add(failure.getCause().getMessage()); }
            """))
        .startsWith(
            "[null, The game's Services gave null for java.util.Random. Return an instance");
  }

  @Test
  void layersAreAskedFor_andHearOfTheFocus() throws Exception {
    String scenes =
        """
        @SceneLayer final class Toasts {
          final Deque<String> lines = new ArrayDeque<>();
          @OnInput void console(InputEvent.Pressed press, Input input) { if (press.button() == Key.F1) input.consume(); }
          @OnRender void render(Canvas canvas) { lines.forEach(line -> canvas.text(line, 0, 0)); }
          @OnFocus void focus(boolean focused) { lines.add("focus " + focused); }
        }
        @SceneGroup record Run(Toasts toasts) { @OnSuspend void save() { Main.LOG.add("saved"); } @OnResume void back() { Main.LOG.add("back"); } }
        @SceneLayer(group = Run.class) record Hud(Run run, Toasts toasts) { @OnRender void render(Canvas canvas) { canvas.text("hud", 0, 0); } }
        @Scene(initial = true, group = Run.class) record A(Hud hud, Toasts toasts) {
          @OnInput void pressed(InputEvent.Pressed press) { toasts.lines.add(press.button().toString()); }
        }
        """;

    assertThat(
            play(
                scenes,
                """
                game.press(Key.F1); game.press(Key.X); game.step();
                game.loseFocus(); game.step(); LOG.add(game.texts());
                game.suspend(); game.resume();
                LOG.add(game.layer(Hud.class) == game.current(A.class).hud());
                """))
        .isEqualTo("[[hud, X, focus false], saved, back, true, saved]");
  }

  @Test
  void aViaSceneIsShownOnTheWay() throws Exception {
    String scenes =
        """
        @Scene(initial = true) @Transition(to = B.class, via = Wait.class) record A(ANavigator navigator) {}
        @Scene record Wait() { @OnShow void show() { Main.LOG.add("waiting"); } }
        @Scene record B(@Arg int level) { @OnShow void show(Arrival arrival) { Main.LOG.add(arrival.previous().get()); } }
        """;

    assertThat(
            play(
                scenes,
                "game.current(A.class).navigator().toB(3); game.settle(); LOG.add(game.current(B.class));"))
        .isEqualTo("[waiting, class game.A, B[level=3]]");
  }
}
