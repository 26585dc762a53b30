package dev.sceneflow.runtime.spi;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import java.util.List;

/**
 * The binding of a {@code @Scene}.
 *
 * @param <S> the scene
 */
public abstract class SceneBinding<S> extends Binding<S> {
  private final SceneInfo info;
  private final List<TransitionInfo> transitions;

  /** Binds {@code type}, with all its ways out: its own, inherited ones and its groups'. */
  protected SceneBinding(Class<S> type, SceneInfo info, TransitionInfo... transitions) {
    super(type);
    this.info = info;
    this.transitions = List.of(transitions);
  }

  /** What the scene declares. */
  public final SceneInfo info() {
    return info;
  }

  /** The scene's ways out. */
  public final List<TransitionInfo> transitions() {
    return transitions;
  }

  /** How to make each {@code @Arg} from text. */
  public List<Parameter> parameters() {
    return List.of();
  }

  /** The ids that its {@code @Restore} drops. */
  public List<String> dropped() {
    return List.of();
  }

  /** Whether the scene has an {@code @OnPrepare} hook, and so needs a worker. */
  public boolean prepares() {
    return false;
  }

  /** Calls the {@code @OnPrepare} hooks. */
  public void prepare(S scene, SceneScope scope, Progress progress) throws Throwable {}

  /** Calls the {@code @OnShow} hooks. */
  public void show(S scene, Arrival arrival) throws Throwable {}

  /** Calls the {@code @OnHide} hooks. */
  public void hide(S scene) throws Throwable {}
}
