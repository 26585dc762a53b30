package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.Outcome;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds a visit's one request. Any thread may post, and the first wins.
 *
 * <p>The request stays in while its change is under way, which is what makes later ones busy.
 */
final class Mailbox {
  private enum State {
    /** The scene is covered or gone. */
    CLOSED,
    /** The scene loads or fades in. Its request goes ahead of waiting global ones. */
    ARRIVING,
    OPEN,
    /** The scene runs on while its target prepares. Only an exit is accepted. */
    PRELOADING,
    /** A change that the scene did not ask for, or that has preloaded, goes on. */
    HELD
  }

  /** A state, or the request. */
  private final AtomicReference<Object> content = new AtomicReference<>(State.CLOSED);

  void openForArrival() {
    content.set(State.ARRIVING);
  }

  void endArrival() {
    content.compareAndSet(State.ARRIVING, State.OPEN);
  }

  boolean isArriving() {
    return content.get() == State.ARRIVING;
  }

  /** Drops the request, if there is one. */
  void reopen() {
    content.set(State.OPEN);
  }

  void close() {
    if (content.get() != State.CLOSED) {
      content.set(State.CLOSED);
    }
  }

  /** What posting a request of this kind would answer now. */
  Outcome peekOutcome(Kind kind) {
    return outcomeFor(content.get(), kind);
  }

  Outcome post(Request request) {
    Kind kind =
        request instanceof Request.Declared declared ? declared.route().info().kind() : Kind.RESET;
    return outcomeFor(
        content.getAndUpdate(now -> outcomeFor(now, kind) == Outcome.ACCEPTED ? request : now),
        kind);
  }

  void beginPreload() {
    content.set(State.PRELOADING);
  }

  /** False once it is cancelled, or an exit has come. */
  boolean isPreloading() {
    return content.get() == State.PRELOADING;
  }

  void cancelPreload() {
    content.compareAndSet(State.PRELOADING, State.OPEN);
  }

  /** Refuses all requests from now on. False if the preload has been given up. */
  boolean endPreload() {
    return content.compareAndSet(State.PRELOADING, State.HELD);
  }

  /** Refuses all requests from now on. False if one came first. */
  boolean hold() {
    return content.compareAndSet(State.OPEN, State.HELD);
  }

  @Nullable Request request() {
    Object now = content.get();
    return now instanceof State ? null : (Request) now;
  }

  private static Outcome outcomeFor(@Nullable Object content, Kind kind) {
    if (content == State.OPEN
        || content == State.ARRIVING
        || (content == State.PRELOADING && kind == Kind.EXIT)) {
      return Outcome.ACCEPTED;
    }
    return content == State.CLOSED ? Outcome.INACTIVE : Outcome.BUSY;
  }
}
