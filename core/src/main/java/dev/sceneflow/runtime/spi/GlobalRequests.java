package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.Outcome;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries a {@code GlobalNavigator}'s requests to the game that is running, if one is. */
public final class GlobalRequests implements Requests {
  private final AtomicReference<@Nullable Requests> game = new AtomicReference<>();

  /** Makes one that answers {@link Outcome#INACTIVE} until a game starts. */
  public GlobalRequests() {}

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    Requests running = game.get();
    return running == null ? Outcome.INACTIVE : running.request(transition, arguments);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    Requests running = game.get();
    return running == null
        ? Outcome.INACTIVE
        : running.requestResult(transition, onResult, arguments);
  }

  /**
   * Called as a game starts.
   *
   * @deprecated An internal of the runtime. {@code Director.start} calls it.
   */
  @Deprecated
  public void connect(Requests running) {
    if (!game.compareAndSet(null, running)) {
      throw new IllegalStateException(
          "This registry is playing a game already. Close that game first, or create a second registry.");
    }
  }

  /**
   * Called as that game ends.
   *
   * @deprecated An internal of the runtime. {@code Director.close} calls it.
   */
  @Deprecated
  public void disconnect() {
    game.set(null);
  }
}
