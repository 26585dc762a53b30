package dev.sceneflow.model.internal;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for {@code Stream.toList}, which Android lacks. */
public final class MoreCollectors {
  private MoreCollectors() {}

  public static <T> Collector<T, ?, List<T>> toImmutableList() {
    return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
  }
}
