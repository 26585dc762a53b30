package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.places.ArenaPool;
import dev.sceneflow.runtime.internal.places.PooledArena;
import dev.sceneflow.runtime.world.Arena;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one scope must close, and whether it has. Safe on any thread. */
final class Holdings {
  private final String owner;
  private final List<AutoCloseable> resources = new ArrayList<>();
  private @Nullable Set<Object> shared;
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
    if (!tryAdd(requireNonNull(resource, "resource"))) {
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
    if (shared == null) {
      shared = new HashSet<>();
    }
    // Once only, since a scene may well ask for its image in each frame.
    if (!shared.add(key)) {
      return assets.held(key);
    }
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

  void close(Threads threads, Consumer<Throwable> onFailure) {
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
    shared = null;
    if (arena == null) {
      return;
    }
    // A cancelled worker may still be writing to its buffers, which the next scene must not get.
    if (threads.hasStragglers()) {
      arena.abandon();
    } else {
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
