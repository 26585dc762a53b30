package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.places.ArenaPool;
import dev.sceneflow.runtime.internal.places.PooledArena;
import dev.sceneflow.runtime.world.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one scope must close, and whether it has. Safe on any thread. */
final class Holdings {
  private final String owner;
  private final List<AutoCloseable> resources = new ArrayList<>();
  private @Nullable PooledArena arena;
  private boolean closed;

  Holdings(String owner) {
    this.owner = owner;
  }

  String owner() {
    return owner;
  }

  /** Takes a resource over even when closed, so that a late one is not leaked. */
  void add(AutoCloseable resource) {
    if (!tryAdd(requireNonNull(resource))) {
      IllegalStateException tooLate = closedException();
      try {
        resource.close();
      } catch (Exception e) {
        tooLate.addSuppressed(e);
      }
      throw tooLate;
    }
  }

  /**
   * Counts the owner in before anything is decoded, so that only {@link #close} ever counts it out.
   */
  synchronized <T> SharedAsset<T> share(Assets assets, Object key) {
    requireOpen();
    resources.add(() -> assets.release(key));
    return assets.acquire(key);
  }

  synchronized Arena arena(ArenaPool pool) {
    requireOpen();
    if (arena == null) {
      arena = pool.open(owner);
    }
    return arena;
  }

  synchronized void requireOpen() {
    if (closed) {
      throw closedException();
    }
  }

  void close(Consumer<Throwable> onFailure) {
    // Nothing changes once closed is set, so users' code can run without the lock.
    synchronized (this) {
      closed = true;
    }
    for (int i = resources.size() - 1; i >= 0; i--) {
      try {
        resources.get(i).close();
      } catch (Throwable thrown) {
        onFailure.accept(thrown);
      }
    }
    resources.clear();
    if (arena != null) {
      arena.release();
    }
  }

  private synchronized boolean tryAdd(AutoCloseable resource) {
    return !closed && resources.add(resource);
  }

  private IllegalStateException closedException() {
    return new IllegalStateException(
        "The scope of "
            + owner
            + " is closed. Keep a scope no longer than its owner; a @SceneGroup can own what several scenes need.");
  }
}
