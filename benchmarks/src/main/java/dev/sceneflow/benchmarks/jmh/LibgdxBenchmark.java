package dev.sceneflow.benchmarks.jmh;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A frame of libGDX's {@link Game}, which only calls its screen: the floor. */
@State(Scope.Thread)
public class LibgdxBenchmark {
  private final Game game =
      new Game() {
        @Override
        public void create() {
          setScreen(new Screen());
        }
      };

  @Setup
  public void start() {
    Gdx.graphics = new MockGraphics();
    game.create();
  }

  @Benchmark
  public void render() {
    game.render();
  }

  static final class Screen extends ScreenAdapter {
    float time;

    @Override
    public void render(float seconds) {
      time += seconds;
    }
  }
}
