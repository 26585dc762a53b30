package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.host.Asset;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An asset, decoded once by whichever owner asks first. */
final class SharedAsset<T> {
  /** Held while decoding, which must not hold up the game thread's {@link #free}. */
  private final Object decoding = new Object();

  private @Nullable Asset<T> asset;
  private boolean uploaded;
  private boolean freed;
  private int owners;

  /** Under the lock of {@link Assets}, as is {@link #removeOwner}. */
  void addOwner() {
    owners++;
  }

  /** Returns how many are left. */
  int removeOwner() {
    return --owners;
  }

  T get(Decoder<T> decoder) throws IOException {
    synchronized (decoding) {
      T known = decoded();
      return known != null ? known : keep(decoder.decode());
    }
  }

  /** Uploads a slice, and returns whether nothing is left to upload. */
  synchronized boolean upload() {
    if (asset != null && !uploaded) {
      uploaded = asset.upload();
    }
    return asset == null || uploaded;
  }

  void uploadAll() {
    while (!upload()) {
      // Each call uploads one slice.
    }
  }

  synchronized void free() {
    freed = true;
    if (asset != null) {
      asset.free();
      asset = null;
    }
  }

  synchronized @Nullable T decoded() {
    return asset == null ? null : asset.value();
  }

  private synchronized T keep(Asset<T> fresh) {
    T value = fresh.value();
    if (freed) {
      fresh.free();
    } else {
      asset = fresh;
    }
    return value;
  }

  /** Reads and decodes the asset. */
  interface Decoder<T> {
    Asset<T> decode() throws IOException;
  }
}
