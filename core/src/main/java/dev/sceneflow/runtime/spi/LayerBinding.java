package dev.sceneflow.runtime.spi;

import dev.sceneflow.model.LayerInfo;

/**
 * The binding of a {@code @SceneLayer}.
 *
 * @param <L> the layer
 */
public abstract class LayerBinding<L> extends Binding<L> {
  private final LayerInfo info;

  /** Binds {@code type}. */
  protected LayerBinding(Class<L> type, LayerInfo info) {
    super(type);
    this.info = info;
  }

  /** What the layer declares. */
  public final LayerInfo info() {
    return info;
  }
}
