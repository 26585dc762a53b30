package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Watches one game's scenes, groups and layers, and reports what outlives them. */
public final class LeakFinder implements LeakWatch {
  private final Optional<LeakProbe> probe;
  private final Consumer<? super LeakReport> onLeak;
  private final List<Account> accounts = new ArrayList<>();

  @SuppressWarnings("ThreadLocalUsage") // The runtime keeps no static state.
  private final OwnThreads.Births births = new OwnThreads.Births();

  /** Without a probe, only threads and background work can be found. */
  public LeakFinder(Optional<LeakProbe> probe, Consumer<? super LeakReport> onLeak) {
    this.probe = probe;
    this.onLeak = onLeak;
  }

  @Override
  public CallWatcher watch(Class<?> owner) {
    Account account = new Account(owner, probe, new OwnThreads(owner, births));
    accounts.add(account);
    return account;
  }

  @Override
  public void poll() {
    long now = System.nanoTime();
    for (int i = 0; i < accounts.size(); i++) {
      if (accounts.get(i).isDue(now)) {
        accounts.remove(i--).settle().forEach(onLeak);
      }
    }
  }

  @Override
  public void await() {
    poll();
    while (accounts.stream().anyMatch(Account::hasEnded)) {
      LockSupport.parkNanos(1_000_000);
      poll();
    }
  }
}
