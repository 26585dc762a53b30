package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.libc.LibCStdlib.naligned_alloc;
import static org.lwjgl.system.libc.LibCStdlib.naligned_free;
import static org.lwjgl.system.libc.LibCStdlib.ncalloc;
import static org.lwjgl.system.libc.LibCStdlib.nfree;
import static org.lwjgl.system.libc.LibCStdlib.nmalloc;
import static org.lwjgl.system.libc.LibCStdlib.nrealloc;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * The system's allocator, reporting to a ledger while a window in development mode is open.
 *
 * <p>LWJGL's own debug allocator cannot say which scene made a block, and prints what it has at
 * exit.
 */
final class TrackingAllocator implements MemoryUtil.MemoryAllocator {
  private volatile @Nullable ResourceLedger ledger;

  void reportTo(@Nullable ResourceLedger ledger) {
    this.ledger = ledger;
  }

  @Override
  public long malloc(long size) {
    return made(nmalloc(size), size);
  }

  @Override
  public long calloc(long count, long size) {
    return made(ncalloc(count, size), count * size);
  }

  @Override
  public long realloc(long address, long size) {
    return made(nrealloc(gone(address), size), size);
  }

  @Override
  public void free(long address) {
    nfree(gone(address));
  }

  @Override
  public long aligned_alloc(long alignment, long size) {
    return made(naligned_alloc(alignment, size), size);
  }

  @Override
  public void aligned_free(long address) {
    naligned_free(gone(address));
  }

  // Each native library, such as stb, asks for these as it loads, and keeps them for good.

  @Override
  public long getMalloc() {
    return hook((size, unused) -> malloc(size));
  }

  @Override
  public long getCalloc() {
    return hook(this::calloc);
  }

  @Override
  public long getRealloc() {
    return hook(this::realloc);
  }

  @Override
  public long getFree() {
    return hook(
        (address, unused) -> {
          free(address);
          return NULL;
        });
  }

  @Override
  public long getAlignedAlloc() {
    return hook(this::aligned_alloc);
  }

  @Override
  public long getAlignedFree() {
    return hook(
        (address, unused) -> {
          aligned_free(address);
          return NULL;
        });
  }

  private static long hook(NativeHook hook) {
    return hook.address();
  }

  private long made(long address, long size) {
    ResourceLedger current = ledger;
    if (current != null && address != NULL) {
      current.add(new ResourceLedger.Resource(null, address), size);
    }
    return address;
  }

  private long gone(long address) {
    ResourceLedger current = ledger;
    if (current != null) {
      current.remove(new ResourceLedger.Resource(null, address));
    }
    return address;
  }
}
