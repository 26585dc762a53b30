package dev.sceneflow.runtime.devtools.reload;

import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.function.Consumer;

/**
 * Watches a scene that was given a saved definition. If it throws before it has drawn a frame, it
 * stays on the stack and does nothing, so that the game is still there for the next save.
 */
final class Probation implements CallWatcher {
  private final Consumer<Throwable> onFailure;
  private volatile boolean passed;
  private volatile boolean stalled;
  private boolean loaded;

  /** {@code onFailure} is told in place of the director, perhaps on a worker. */
  Probation(Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
  }

  @Override
  public UserCode.Question wrap(Hook hook, UserCode.Question call) {
    if (hook.equals(Hook.UNLOAD)) {
      return () -> loaded && call.ask();
    }
    // Its scope must close, and the events that it does not hear must not pile up.
    return passed || hook.equals(Hook.SCOPE) || hook.equals(Hook.ROUTING)
        ? call
        : () -> !stalled && forgive(hook, call);
  }

  private boolean forgive(Hook hook, UserCode.Question call) throws Throwable {
    try {
      boolean answer = call.ask();
      if (hook.equals(Hook.LOAD)) {
        loaded = true;
      } else if (hook.equals(Hook.RENDER) && !stalled) {
        passed = true;
      }
      return answer;
    } catch (Throwable thrown) {
      if (passed) {
        throw thrown;
      }
      stalled = true;
      onFailure.accept(thrown);
      return false;
    }
  }
}
