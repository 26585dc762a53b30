package dev.sceneflow.runtime.support;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;

/** What each test of a running flow starts with: an empty flow to declare, and a way to play it. */
public abstract class FlowFixture {
  protected final TestFlow flow = new TestFlow();
  protected final Script script = flow.script;
  protected final Heard heard = new Heard();
  protected final CapturedLog log = new CapturedLog();
  protected GameOptions options = GameOptions.defaults().withListener(heard);
  protected HeadlessGame game;

  /** Starts the game, and forgets the calls that the start made. */
  protected final void start() {
    game = HeadlessGame.start(flow, options);
    script.takeAll();
  }

  protected final Puppet top() {
    return game.current(Puppet.class);
  }

  /** Takes a transition of the top scene to its end. */
  protected final void go(String transition, Object... arguments) {
    assertThat(top().go(transition, arguments)).isEqualTo(Outcome.ACCEPTED);
    game.settle();
  }

  protected final void step(int frames) {
    for (int i = 0; i < frames; i++) {
      game.step();
    }
  }

  protected static <T> T onAnotherThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task).start()).join();
  }

  @AfterEach
  final void closeGame() {
    try (log) {
      if (game != null) {
        game.close();
      }
    }
  }
}
