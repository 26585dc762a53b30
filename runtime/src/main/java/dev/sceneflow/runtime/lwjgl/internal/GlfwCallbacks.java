package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Callback;

/** A window's own callbacks, which a game or a library such as Dear ImGui may chain to. */
final class GlfwCallbacks {
  private final List<Slot> slots = new ArrayList<>();

  void add(Setter setter, Callback callback) {
    slots.add(new Slot(setter, callback));
  }

  void install(long window) {
    slots.forEach(slot -> slot.setter.replace(window, slot.callback.address()));
  }

  /**
   * Frees those that are still installed. LWJGL's custom is that whoever replaces a callback frees
   * it, and to free one twice would end the JVM.
   */
  void uninstall(long window) {
    for (Slot slot : slots) {
      if (slot.setter.replace(window, NULL) == slot.callback.address()) {
        slot.callback.free();
      }
    }
  }

  /** A function such as {@code nglfwSetKeyCallback}, which returns what it replaces. */
  interface Setter {
    long replace(long window, long callback);
  }

  private record Slot(Setter setter, Callback callback) {}
}
