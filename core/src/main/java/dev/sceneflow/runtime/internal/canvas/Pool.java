package dev.sceneflow.runtime.internal.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list that keeps its elements for the next frame, so that filling it allocates nothing. */
public final class Pool<T> {
  private final List<T> elements = new ArrayList<>();
  private final Supplier<T> factory;
  private int size;

  public Pool(Supplier<T> factory) {
    this.factory = factory;
  }

  /** Appends an element and returns it, as its last user left it. */
  public T add() {
    if (size == elements.size()) {
      elements.add(factory.get());
    }
    return elements.get(size++);
  }

  public T get(int index) {
    return elements.get(index);
  }

  public int size() {
    return size;
  }

  public void clear() {
    truncate(0);
  }

  void truncate(int size) {
    this.size = size;
  }
}
