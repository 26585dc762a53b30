package dev.sceneflow.runtime.internal.places;

import java.util.Arrays;

/** A short list of ints, reused from frame to frame so that a frame allocates nothing. */
final class IntList {
  private int[] values = new int[4];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return values[index];
  }

  boolean contains(int value) {
    for (int i = 0; i < size; i++) {
      if (values[i] == value) {
        return true;
      }
    }
    return false;
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  /** Adds a value to a list that is in ascending order, and keeps it so. */
  void addSorted(int value) {
    add(value);
    for (int i = size - 1; i > 0 && values[i - 1] > value; i--) {
      values[i] = values[i - 1];
      values[i - 1] = value;
    }
  }

  int removeAt(int index) {
    int value = values[index];
    System.arraycopy(values, index + 1, values, index, --size - index);
    return value;
  }

  void clear() {
    size = 0;
  }
}
