package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.host.Asset;

/**
 * An image or a font, which no canvas draws once it is freed.
 *
 * @param <T> what scenes are handed
 */
public abstract class CanvasAsset<T> implements Asset<T> {
  private final String kind;
  private final String name;
  private volatile boolean freed;

  CanvasAsset(String kind, String name) {
    this.kind = kind;
    this.name = name;
  }

  public final String name() {
    return name;
  }

  public final boolean isFreed() {
    return freed;
  }

  @Override
  public boolean upload() {
    return true;
  }

  @Override
  public void free() {
    freed = true;
  }

  /** What using it too late throws. */
  protected final IllegalStateException freed() {
    return new IllegalStateException(
        "The "
            + kind
            + " \""
            + name
            + "\" was freed with the last scope that owned it. Load it in the scope of each scene that draws it, or of their group.");
  }

  @Override
  public final String toString() {
    return name;
  }
}
