package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one scene, group or layer is charged with: all that is made while its code runs. */
final class Account implements CallWatcher {
  private final Class<?> owner;
  private final Optional<LeakProbe> probe;
  private final OwnThreads threads;
  private final WorkerTasks tasks;
  private boolean ended;

  Account(Class<?> owner, Optional<LeakProbe> probe, OwnThreads threads) {
    this.owner = owner;
    this.probe = probe;
    this.threads = threads;
    this.tasks = new WorkerTasks(threads);
  }

  @Override
  public UserCode.Question wrap(Hook hook, UserCode.Question call) {
    UserCode.Question charged =
        () -> {
          Object before = charge(this);
          try {
            return threads.watch(call);
          } finally {
            charge(before);
          }
        };
    return hook.isOnWorker() ? tasks.listedWhileRunning(hook, charged) : charged;
  }

  @Override
  public void ended() {
    ended = true;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Whether all that is still there has been left behind. */
  boolean isDue(long nanoTime) {
    return ended && tasks.hasHadTimeToStop(nanoTime);
  }

  List<LeakReport> settle() {
    List<LeakProbe.Leak> found = new ArrayList<>(tasks.unfinished());
    probe.ifPresent(memory -> found.addAll(memory.takeLeaks(this)));
    return LeakReport.merge(owner, found);
  }

  private @Nullable Object charge(@Nullable Object account) {
    return probe.isPresent() ? probe.get().charge(account) : null;
  }
}
