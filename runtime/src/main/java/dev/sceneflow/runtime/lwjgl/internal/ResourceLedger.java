package dev.sceneflow.runtime.lwjgl.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who made each live native resource, and where. Safe on any thread. */
final class ResourceLedger {
  private static final String OWN_CODE = ResourceLedger.class.getPackageName() + ".";
  private static final int MOST_FRAMES = 16;

  /** What lies between a game's call and this ledger. */
  private static final List<String> PLUMBING =
      List.of(
          "org.lwjgl.",
          "java.",
          "jdk.",
          OWN_CODE + "ResourceLedger",
          OWN_CODE + "TrackingAllocator",
          OWN_CODE + "GlHooks",
          OWN_CODE + "NativeHook");

  @SuppressWarnings("ThreadLocalUsage") // The runtime keeps no static state.
  private final ThreadLocal<@Nullable Object> charged = new ThreadLocal<>();

  private final Map<Resource, Entry> live = new ConcurrentHashMap<>();
  private final AtomicLong count = new AtomicLong();

  @Nullable Object charge(@Nullable Object owner) {
    Object before = charged.get();
    charged.set(owner);
    return before;
  }

  /**
   * Records a resource, unless nobody is being charged, the window made it for itself, or a static
   * initialiser made it to last.
   */
  void add(Resource resource, long bytes) {
    Object owner = charged.get();
    if (owner == null) {
      return;
    }
    StackTraceElement[] stack = new Throwable().getStackTrace();
    if (Stream.of(stack).anyMatch(frame -> frame.getMethodName().equals("<clinit>"))) {
      return;
    }
    List<StackTraceElement> origin =
        Stream.of(stack)
            .dropWhile(frame -> PLUMBING.stream().anyMatch(frame.getClassName()::startsWith))
            .limit(MOST_FRAMES)
            .toList();
    if (!origin.isEmpty() && !origin.get(0).getClassName().startsWith(OWN_CODE)) {
      live.put(resource, new Entry(resource, owner, count.getAndIncrement(), bytes, origin));
    }
  }

  void remove(Resource resource) {
    live.remove(resource);
  }

  /** Removes and returns an owner's entries, oldest first. */
  List<Entry> take(Object owner) {
    List<Entry> taken =
        live.values().stream()
            .filter(entry -> entry.owner == owner)
            .sorted(Comparator.comparingLong(Entry::order))
            .toList();
    taken.forEach(entry -> live.remove(entry.resource));
    return taken;
  }

  /** An OpenGL object and its name, or, with no kind, a block of memory and its address. */
  record Resource(@Nullable GlObjectKind kind, long id) {}

  record Entry(
      Resource resource, Object owner, long order, long bytes, List<StackTraceElement> origin) {}
}
