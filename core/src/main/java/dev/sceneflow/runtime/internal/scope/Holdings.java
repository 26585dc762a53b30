package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.arena.ArenaPool;
import dev.sceneflow.runtime.internal.arena.PooledArena;
import dev.sceneflow.runtime.world.Arena;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one scope must close, and whether it has. Safe on any thread. */
final class Holdings {
  private final String owner;
  private final Assets assets;
  private final ArenaPool arenas;
  private final Threads threads;
  private final List<Resource> resources = new ArrayList<>();
  private final Map<Assets.Key, SharedAsset<?>> shared = new HashMap<>();
  private @Nullable PooledArena arena;
  private boolean closed;

  Holdings(String owner, Assets assets, ArenaPool arenas, Threads threads) {
    this.owner = owner;
    this.assets = assets;
    this.arenas = arenas;
    this.threads = threads;
  }

  String owner() {
    return owner;
  }

  /** Takes a resource over even when closed, so that a late one is not leaked. */
  void add(Holding.Kind kind, AutoCloseable resource) {
    if (!tryAdd(
        new Resource(
            requireNonNull(resource, "resource"), () -> Optional.of(new Holding(kind, 0))))) {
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
  @SuppressWarnings("unchecked") // A key names the kind of asset too.
  synchronized <T> SharedAsset<T> share(Assets.Key key) {
    requireOpen();
    // Once only, since a scene may well ask for its image in each frame.
    return (SharedAsset<T>) shared.computeIfAbsent(key, this::acquire);
  }

  synchronized Arena arena() {
    requireOpen();
    if (arena == null) {
      arena = arenas.open(owner);
    }
    return arena;
  }

  synchronized void requireOpen() {
    if (closed) {
      throw closedException();
    }
  }

  synchronized List<Holding> list() {
    List<Holding> all = new ArrayList<>();
    resources.forEach(resource -> resource.description().get().ifPresent(all::add));
    if (arena != null) {
      all.add(new Holding(Holding.Kind.ARENA, arena.bytesInUse()));
    }
    return all;
  }

  /** Hands each resource to {@code closer}, newest first, and then releases the arena. */
  void close(Consumer<AutoCloseable> closer) {
    // Nothing changes once closed is set, so users' code can run without the lock.
    synchronized (this) {
      closed = true;
    }
    while (!resources.isEmpty()) {
      closer.accept(resources.remove(resources.size() - 1).closeable());
    }
    shared.clear();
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

  private SharedAsset<?> acquire(Assets.Key key) {
    SharedAsset<?> asset = assets.acquire(key);
    resources.add(
        new Resource(
            () -> assets.release(key),
            () -> Optional.ofNullable(asset.decoded()).map(key::describe)));
    return asset;
  }

  private synchronized boolean tryAdd(Resource resource) {
    return !closed && resources.add(resource);
  }

  private IllegalStateException closedException() {
    return new IllegalStateException(
        "The scope of "
            + owner
            + " is closed. Keep a scope no longer than its owner; a @SceneGroup can own what several scenes need.");
  }

  /** An asset has no description until it is decoded. */
  private record Resource(AutoCloseable closeable, Supplier<Optional<Holding>> description) {}
}
