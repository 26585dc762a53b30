package dev.sceneflow.runtime.internal.code;

import dev.sceneflow.runtime.internal.Threads;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Calls the code of one scene, group or layer, and blames it for whatever is thrown.
 *
 * <p>{@code run} throws the failure on, to end the frame. {@code attempt} and {@code ask} only note
 * it: on the way out all else must still be freed, and a request never throws.
 *
 * <p>The forms that take two values are for what happens in each frame. A lambda that is handed all
 * it needs captures nothing, and so is not allocated.
 */
public final class UserCode {
  private final Class<?> owner;
  private final Failures failures;
  private final CallWatcher[] watchers;
  private final HostHooks host;

  public UserCode(Class<?> owner, Failures failures, List<CallWatcher> watchers, HostHooks host) {
    this.owner = owner;
    this.failures = failures;
    this.watchers = watchers.toArray(new CallWatcher[0]);
    this.host = host;
  }

  public HostHooks host() {
    return host;
  }

  public void run(Hook hook, Statement code) {
    if (!ask(hook, code)) {
      failures.throwIfAny();
    }
  }

  public <A, B> void run(Hook hook, A first, B second, StatementWith<A, B> code) {
    if (!ask(hook, first, second, code)) {
      failures.throwIfAny();
    }
  }

  public void attempt(Hook hook, Statement code) {
    ask(hook, code);
  }

  /** A question that throws counts as false. */
  public boolean ask(Hook hook, Question code) {
    return ask(hook, this, code, (self, question) -> question.ask());
  }

  public <A, B> boolean ask(Hook hook, A first, B second, QuestionWith<A, B> code) {
    try {
      host.enter(hook);
      return watchers.length == 0
          ? code.ask(first, second)
          : watched(hook, () -> code.ask(first, second)).ask();
    } catch (Throwable thrown) {
      failures.note(owner, hook, thrown);
      host.threw();
      return false;
    } finally {
      host.leave(hook);
    }
  }

  /**
   * Runs it on a worker, where {@code onThrown} is told too. Cancelling the future interrupts it.
   */
  public Future<?> start(Hook hook, Statement code, Threads threads, Consumer<Throwable> onThrown) {
    Question watched = watched(hook, code);
    return threads.submit(
        () -> {
          try {
            watched.ask();
          } catch (Throwable thrown) {
            onThrown.accept(thrown);
          }
        });
  }

  /** Throws what a worker threw, as a failure. */
  public void fail(Hook hook, Throwable thrown) {
    throw failures.note(owner, hook, thrown);
  }

  /** Says that the owner's scope has closed. */
  public void end() {
    host.ended();
    List.of(watchers).forEach(CallWatcher::ended);
  }

  private Question watched(Hook hook, Question code) {
    Question wrapped =
        () -> {
          try {
            return code.ask();
          } catch (Throwable thrown) {
            // A watcher that looks at it needs memory too.
            HeapReserve.freeAfter(thrown);
            throw thrown;
          }
        };
    for (CallWatcher watcher : watchers) {
      wrapped = watcher.wrap(hook, wrapped);
    }
    return wrapped;
  }

  /** Code that answers yes or no. */
  public interface Question {
    boolean ask() throws Throwable;
  }

  /** Code with no answer but that it returned. */
  public interface Statement extends Question {
    void run() throws Throwable;

    @Override
    default boolean ask() throws Throwable {
      run();
      return true;
    }
  }

  /** A {@link Question} that is handed two values. */
  public interface QuestionWith<A, B> {
    boolean ask(A first, B second) throws Throwable;
  }

  /** A {@link Statement} that is handed two values. */
  public interface StatementWith<A, B> extends QuestionWith<A, B> {
    void run(A first, B second) throws Throwable;

    @Override
    default boolean ask(A first, B second) throws Throwable {
      run(first, second);
      return true;
    }
  }
}
