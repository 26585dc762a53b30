package dev.sceneflow.gdx.support;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.Screen;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.SceneFlowGame;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.support.CapturedLog;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.TestFlow;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Plays the backend's part to a {@link SceneFlowGame} of puppets, whose first screen is Menu. */
public abstract class GameFixture {
  protected final TestFlow flow = new TestFlow();
  protected final Script script = flow.script;
  protected final CapturedLog log = new CapturedLog();
  protected GameOptions options = GameOptions.defaults();
  protected SceneFlowGame game;

  /** The scene that was shown last. */
  protected Puppet top;

  /** Pixels to a window unit. */
  protected int density = 1;

  private final List<String> calls = new ArrayList<>();
  private AutoCloseable backend;
  private float seconds;

  /** Sets {@code Gdx.app} and the rest. */
  protected abstract AutoCloseable openBackend();

  @BeforeEach
  final void open() {
    backend = openBackend();
    flow.replace(Puppet.Title.class, Menu.class).effect(Effect.CUT);
    script.on("*.show", scene -> top = scene);
    script.on(
        "*.new",
        scene -> {
          if (scene instanceof PuppetScreen screen) {
            screen.notes = calls::add;
          }
        });
  }

  /** Has each visit's constructor make its body. */
  protected final void screen(Class<? extends PuppetScreen> type, Function<Puppet, Screen> body) {
    script.on(
        type.getSimpleName() + ".new", scene -> ((PuppetScreen) scene).body = body.apply(scene));
  }

  protected final void start() {
    Graphics real = Gdx.graphics;
    Gdx.graphics =
        (Graphics)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Graphics.class},
                (proxy, method, arguments) ->
                    switch (method.getName()) {
                      case "getDeltaTime" -> seconds;
                      case "getWidth", "getHeight" -> (int) method.invoke(real) / density;
                      default -> method.invoke(real, arguments);
                    });
    game = new SceneFlowGame(() -> flow, options);
    game.create();
    frame(0);
    go("toMenu");
  }

  /** Requests a transition, and plays the frame in which its effect starts. */
  protected final void go(String transition, Object... arguments) {
    top.go(transition, arguments);
    frame(0);
  }

  protected final void frame(double millis) {
    seconds = (float) (millis / 1000);
    game.render();
  }

  protected final void play(double millis) {
    for (double left = millis; left > 0; left -= 10) {
      frame(Math.min(10, left));
    }
  }

  /** What the backend tells of its devices. */
  protected static InputProcessor devices() {
    return Gdx.input.getInputProcessor();
  }

  protected static void click(int x, int y) {
    devices().touchDown(x, y, 0, 0);
    devices().touchUp(x, y, 0, 0);
  }

  /** The calls of screens since the last take, but for {@code render}. */
  protected final List<String> takeCalls() {
    List<String> taken = List.copyOf(calls);
    calls.clear();
    return taken;
  }

  @AfterEach
  final void close() throws Exception {
    try (log;
        AutoCloseable open = backend) {
      if (open != null && game != null) {
        game.dispose();
      }
    }
  }
}
