package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The assets that a game's scopes share, counted by owner, and those still waiting to be uploaded.
 */
public final class Assets {
  /** A quarter of a frame at 60 Hz. */
  private static final long UPLOAD_NANOS_PER_FRAME = 4_000_000;

  private final Map<Object, SharedAsset<?>> shared = new HashMap<>();
  private final Queue<SharedAsset<?>> uploads = new ConcurrentLinkedQueue<>();

  /** Spends a small part of a frame on uploads. */
  public void uploadSome() {
    if (uploads.isEmpty()) {
      return;
    }
    long start = System.nanoTime();
    for (SharedAsset<?> next = uploads.peek();
        next != null && System.nanoTime() - start < UPLOAD_NANOS_PER_FRAME;
        next = uploads.peek()) {
      if (next.upload()) {
        uploads.remove();
      }
    }
  }

  public boolean allUploaded() {
    return uploads.isEmpty();
  }

  @SuppressWarnings("unchecked") // A key names the kind of asset too.
  synchronized <T> SharedAsset<T> acquire(Object key) {
    SharedAsset<?> asset = shared.computeIfAbsent(key, unused -> new SharedAsset<>());
    asset.owners++;
    return (SharedAsset<T>) asset;
  }

  /** An asset that the caller has acquired already. */
  @SuppressWarnings("unchecked")
  synchronized <T> SharedAsset<T> held(Object key) {
    return (SharedAsset<T>) requireNonNull(shared.get(key));
  }

  synchronized void release(Object key) {
    SharedAsset<?> asset = requireNonNull(shared.get(key));
    if (--asset.owners == 0) {
      shared.remove(key);
      asset.free();
    }
  }

  void uploadLater(SharedAsset<?> asset) {
    uploads.add(asset);
  }
}
