package dev.sceneflow.runtime.support;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Director;
import org.junit.jupiter.api.AfterEach;

/** For tests that play the host themselves, on a surface that notes what it is asked to do. */
public abstract class HostFixture {
  protected final TestFlow flow = new TestFlow();
  protected final Script script = flow.script;
  protected final StubSurface surface = new StubSurface(script);
  protected final CapturedLog log = new CapturedLog();
  protected GameOptions options = GameOptions.defaults();
  protected Director director;

  /** The scene that was shown last. */
  protected Puppet top;

  protected final void start(int width, int height) {
    script.on("*.show", scene -> top = scene);
    director = Director.start(flow, surface, options);
    director.resize(width, height, 1);
    director.frame(0);
    script.takeAll();
  }

  protected final void frames(int count, double seconds) {
    for (int i = 0; i < count; i++) {
      director.frame(seconds);
    }
  }

  @AfterEach
  final void closeDirector() {
    try (log) {
      director.close();
    }
  }
}
