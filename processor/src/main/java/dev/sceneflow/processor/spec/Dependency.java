package dev.sceneflow.processor.spec;

import dev.sceneflow.processor.diagnostic.Site;

/** One parameter of the constructor of a scene, a group or a layer. */
public record Dependency(Source source, UserType type, Site site) {
  /** Whether the binding gets it from a supplier that the registry passes in. */
  public boolean isSupplied() {
    return source == Source.SERVICE
        || source == Source.NULLABLE_SERVICE
        || source == Source.GLOBAL_NAVIGATOR;
  }

  /** Where its value comes from. */
  public enum Source {
    ARGUMENT,
    NAVIGATOR,
    GLOBAL_NAVIGATOR,
    GROUP,
    LAYER,
    SCOPE,
    SNAPSHOTS,
    FAILURE,
    STATE,
    SERVICE,
    NULLABLE_SERVICE
  }
}
