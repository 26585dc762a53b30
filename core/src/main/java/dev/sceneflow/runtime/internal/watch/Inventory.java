package dev.sceneflow.runtime.internal.watch;

import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What one scope holds now. Safe on any thread. */
final class Inventory {
  private final IdentityHashMap<Object, Kind> items = new IdentityHashMap<>();
  private final Map<Object, Integer> fileSizes = new HashMap<>();

  synchronized <T> T add(Kind kind, T item) {
    items.put(item, kind);
    return item;
  }

  /** Each request for a file gets a new view of the same bytes, so files are told apart by name. */
  synchronized ByteBuffer addFile(Object name, ByteBuffer content) {
    fileSizes.put(name, content.capacity());
    return content;
  }

  synchronized void remove(Object item) {
    items.remove(item);
  }

  /** A navigator may be kept for ever, and must not keep the scene's resources with it. */
  synchronized void clear() {
    items.clear();
  }

  /** Reads like {@code [2 images (8.0 KiB), 1 timer]}. */
  synchronized List<String> describe() {
    List<String> phrases = new ArrayList<>();
    if (!fileSizes.isEmpty()) {
      long bytes = fileSizes.values().stream().mapToLong(size -> size).sum();
      phrases.add(phrase(fileSizes.size(), "file", bytes));
    }
    for (Kind kind : Kind.values()) {
      List<Object> ofKind = items.keySet().stream().filter(key -> items.get(key) == kind).toList();
      if (!ofKind.isEmpty()) {
        long bytes = ofKind.stream().mapToLong(Inventory::sizeOf).sum();
        phrases.add(phrase(ofKind.size(), kind.name().toLowerCase(Locale.ROOT), bytes));
      }
    }
    return phrases;
  }

  private static String phrase(int count, String noun, long bytes) {
    return Amounts.count(count, noun) + (bytes == 0 ? "" : " (" + Amounts.bytes(bytes) + ")");
  }

  private static long sizeOf(Object item) {
    if (item instanceof Image image) {
      return 4L * image.width() * image.height();
    }
    return item instanceof Arena arena ? arena.bytesInUse() : 0;
  }

  enum Kind {
    IMAGE,
    FONT,
    ARENA,
    RESOURCE,
    SUBSCRIPTION,
    TIMER,
    TASK
  }
}
