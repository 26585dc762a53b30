package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Image;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The assets that a game's scopes share, counted by owner, and those still waiting to be uploaded.
 */
final class Assets {
  /** A quarter of a frame at 60 Hz. */
  private static final long UPLOAD_NANOS_PER_FRAME = 4_000_000;

  private final Map<Key, SharedAsset<?>> shared = new HashMap<>();
  private final Queue<SharedAsset<?>> uploads = new LinkedBlockingQueue<>();

  /** Spends a small part of a frame on uploads. */
  void uploadSome() {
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

  boolean allUploaded() {
    return uploads.isEmpty();
  }

  synchronized SharedAsset<?> acquire(Key key) {
    SharedAsset<?> asset = shared.computeIfAbsent(key, unused -> new SharedAsset<>());
    asset.addOwner();
    return asset;
  }

  synchronized void release(Key key) {
    SharedAsset<?> asset = requireNonNull(shared.get(key));
    if (asset.removeOwner() == 0) {
      shared.remove(key);
      asset.free();
    }
  }

  void uploadLater(SharedAsset<?> asset) {
    uploads.add(asset);
  }

  /** Scopes that ask for equal keys share one asset. */
  record Key(Holding.Kind kind, Object place) {
    Holding describe(Object value) {
      if (kind == Holding.Kind.IMAGE && value instanceof Image image) {
        return new Holding(kind, 4L * image.width() * image.height());
      }
      return new Holding(kind, value instanceof ByteBuffer file ? file.capacity() : 0);
    }
  }
}
