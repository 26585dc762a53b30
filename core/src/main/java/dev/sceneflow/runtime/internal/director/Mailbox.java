package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Outcome;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds a scene's one request. Any thread may post, and the first wins.
 *
 * <p>The request stays in while its change is under way, which is what makes later ones busy.
 */
final class Mailbox {
  private enum State {
    CLOSED,
    OPEN,
    HELD
  }

  private final AtomicReference<Object> content = new AtomicReference<>();

  Mailbox() {
    content.setPlain(State.CLOSED);
  }

  void open() {
    content.setRelease(State.OPEN);
  }

  void close() {
    content.setRelease(State.CLOSED);
  }

  /** What posting would answer now. */
  Outcome peekOutcome() {
    return outcomeFor(content.get());
  }

  Outcome post(Request request) {
    return outcomeFor(content.compareAndExchange(State.OPEN, request));
  }

  /**
   * Keeps the scene from leaving while a change that it did not ask for goes on. False if it has
   * asked first.
   */
  boolean hold() {
    return content.compareAndSet(State.OPEN, State.HELD);
  }

  @Nullable Request request() {
    return content.get() instanceof Request request ? request : null;
  }

  private static Outcome outcomeFor(@Nullable Object content) {
    if (content == State.OPEN) {
      return Outcome.ACCEPTED;
    }
    return content == State.CLOSED ? Outcome.INACTIVE : Outcome.BUSY;
  }
}
