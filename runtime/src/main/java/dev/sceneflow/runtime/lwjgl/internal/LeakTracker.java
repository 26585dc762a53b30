package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.Log;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/** A window's leak probe. It exists in development mode only. */
final class LeakTracker implements LeakProbe {
  private final ResourceLedger ledger = new ResourceLedger();
  private @Nullable GlHooks hooks;

  LeakTracker() {
    if (Configuration.MEMORY_ALLOCATOR.get() instanceof TrackingAllocator allocator) {
      allocator.reportTo(ledger);
    }
    if (!(MemoryUtil.getAllocator(false) instanceof TrackingAllocator)) {
      Log.warning(
          "Leaks of native memory will not be reported, since LWJGL's allocator was chosen or used before the window opened.");
    }
    if (Pointer.BITS64) {
      hooks = new GlHooks(ledger);
    }
  }

  @Override
  public @Nullable Object charge(@Nullable Object owner) {
    return ledger.charge(owner);
  }

  @Override
  public List<Leak> takeLeaks(Object owner) {
    return ledger.take(owner).stream().map(this::describe).toList();
  }

  void close() {
    if (Configuration.MEMORY_ALLOCATOR.get() instanceof TrackingAllocator allocator) {
      allocator.reportTo(null);
    }
    if (hooks != null) {
      hooks.remove();
      hooks = null;
    }
  }

  private Leak describe(ResourceLedger.Entry entry) {
    GlObjectKind kind = entry.resource().kind();
    if (kind == null) {
      return new Leak("native memory", entry.bytes(), entry.origin());
    }
    int name = (int) entry.resource().id();
    return new Leak(kind.describe(name), hooks == null ? 0 : kind.bytes(name), entry.origin());
  }
}
