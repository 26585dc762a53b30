package dev.sceneflow.runtime.spi;

import dev.sceneflow.model.GroupInfo;

/**
 * The binding of a {@code @SceneGroup}.
 *
 * @param <G> the group
 */
public abstract class GroupBinding<G> extends Binding<G> {
  private final GroupInfo info;

  /** Binds {@code type}. */
  protected GroupBinding(Class<G> type, GroupInfo info) {
    super(type);
    this.info = info;
  }

  /** What the group declares. */
  public final GroupInfo info() {
    return info;
  }
}
