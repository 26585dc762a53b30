package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.arena.ArenaPool;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.spi.Binding;
import org.jspecify.annotations.Nullable;

/** Opens one game's scopes, and owns what they share: assets and arenas. */
public final class Scopes {
  private final Assets assets = new Assets();
  private final ArenaPool arenas = new ArenaPool();
  private final Surface surface;
  private final Threads threads;

  public Scopes(Surface surface, Threads threads) {
    this.surface = surface;
    this.threads = threads;
  }

  /** A group has no presentation. */
  public Scope open(Binding<?> owner, UserCode code, @Nullable Presentation presentation) {
    Holdings holdings = new Holdings(owner.type().getSimpleName(), assets, arenas, threads);
    return new Scope(
        holdings,
        new AssetLoader(owner, holdings, surface, assets, threads),
        new Jobs(code, assets, threads),
        presentation,
        threads);
  }

  /** Spends a small part of a frame on uploading what workers have decoded. */
  public void uploadSome() {
    assets.uploadSome();
  }

  public boolean allUploaded() {
    return assets.allUploaded();
  }

  public long arenaBytesInUse() {
    return arenas.bytesInUse();
  }

  /** Lets go of the pooled memory, once every scope has closed. */
  public void close() {
    arenas.clear();
  }
}
